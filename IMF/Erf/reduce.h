// The core of the complementary error functions: erfc(a) = e^(-a^2) / D(a) for a >= 0.
//
// D = 1 / erfcx runs from 1 at 0 to the line sqrt(pi) a. Its height above that line is a minimax
// polynomial from erfc.sollya in q = a / (a + pole), a Moebius transformation that maps all a to
// [0, 1). At most a fifth of a relative error in q reaches D.
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Erf/erfc_constants.h"

namespace bif::imf {

/// A polynomial that stays within a factor of 2 of its constant term, less its last rounding.
template <auto constant, auto... rest, class T>
TwoWord<T> with_last_step_exact(Polynomial<constant, rest...> /*polynomial*/, T x) {
  return ordered_fma(x, horner<T>(x, rest...), constant);
}

/// D(a) - sqrt(pi) a.
template <Tier tier, class T>
T height_above_asymptote(T a) {
  const T inverse = reciprocal<tier>(a + erfcx_pole<T>);
  return fma(a * inverse, erfcx_bend<T, tier>(fma(a, inverse, T{-0.5})), T{1});
}

/// D(a) in one word, for a coarse tier.
template <Tier tier, class T>
T coarse_inverse_erfcx(T a) {
  return fma(sqrt_pi<T>.hi, a, height_above_asymptote<tier>(a));
}

/// D(a), for a up to 2^64: within 2 ULP, or 0.2 ULP with `ha`.
template <Tier tier, class T>
TwoWord<T> inverse_erfcx(T a) {
  if constexpr (is_fine<tier>) {
    const TwoWord<T> q = quotient(a, exact_sum(a, erfcx_pole<T>));
    const T centred = (q.hi - T{0.5}) + q.lo;
    const TwoWord<T> slope = with_last_step_exact(erfcx_bend<T, tier>, centred);
    return sqrt_pi<T> * a + ordered_sum(T{1}, q * slope);
  } else {
    const T height = height_above_asymptote<tier>(a);
    const T sum = fma(sqrt_pi<T>.hi, a, height);
    return {sum, fma(sqrt_pi<T>.lo, a, fma(sqrt_pi<T>.hi, a, -sum) + height)};
  }
}

} // namespace bif::imf
