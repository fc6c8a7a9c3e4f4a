// erfinv, erfcinv, and cdfnorminv(p) = -sqrt(2) erfcinv(2 p), by minimax polynomials in a
// logarithmic variable, with no iteration.
//
// Each looks for the x with erf(x) = y and erfc(|x|) = c. Whichever of y and c is small comes
// exactly from the argument. In the body, x / y is a polynomial in -ln(1 - y^2). In the rare tail,
// |x| approaches s = sqrt(-ln c), and |x| / s is a polynomial in 1 / sqrt(s). Both come from
// inverse.sollya.
//
// Worst float error: 3.239 ULP in erfcinv(0x1.372878p-8); exhaustive, modelled (generic, exact).
// Worst double error: 2.944 ULP in erfinv(-0x1.fd8c2d9a437c7p-1); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Core/square_root.h"
#include "IMF/Erf/erfc_constants.h"
#include "IMF/Erf/inverse_constants.h"
#include "IMF/Log/log.h"

namespace bif::imf {

/// |x| in the tail, from w = -ln c.
template <class T>
T erfinv_in_tail(T w) {
  const TwoWord<T> s = normalised(two_word_sqrt(w));
  // A third of the variable's error reaches the result, so the estimate takes one more
  // Newton-Raphson step.
  const T estimate = RootEstimate<T>(s.hi).half_inverse;
  const T error = fma(-2 * s.hi * estimate, estimate, T{0.5});
  const T centred = fma(estimate, error, estimate - erfinv_tail_centre<T>);
  return s.hi + fma(s.hi, erfinv_tail<T>(centred), s.lo);
}

/// x, as a product that is still to be rounded.
template <class T>
struct InverseErf {
  T multiplier; ///< y in the body, and its sign in the tail.
  T ratio;      ///< Infinite where c is 0, and NaN where c is negative.

  [[nodiscard]] T rounded() const { return multiplier * ratio; }
};

template <Tier tier, class T>
InverseErf<T> inverse_erf(T y, T c) {
  const T product = fma(-c, c, 2 * c); // 1 - y^2
  if constexpr (is_rough<tier> && has_narrow_range<tier>) {
    // One polynomial reaches the end of the narrow range. It rises, so the logarithm's infinity
    // goes through.
    return {y, erfinv_body<T, tier>(-log<tier>(product))};
  } else {
    const bool in_body = c >= erfinv_tail_start<T>;
    const T w = -one_word_log<tier>(reduce_any_log(in_body ? product : c));
    if (!in_body) [[unlikely]] {
      const T at_end = c == 0 ? infinity<T> : quiet_nan<T>;
      return {copysign(T{1}, y), c > 0 ? erfinv_in_tail(w) : at_end};
    }
    return {y, erfinv_body<T, tier>(w)};
  }
}

template <Tier tier, class T>
T erfinv(T y) {
  return inverse_erf<tier>(y, 1 - fabs(y)).rounded();
}

template <Tier tier, class T>
T erfcinv(T c) {
  return inverse_erf<tier>(1 - c, min(c, 2 - c)).rounded();
}

template <Tier tier, class T>
T cdfnorminv(T p) {
  const auto [multiplier, ratio] = inverse_erf<tier>(fma(T{2}, p, T{-1}), 2 * min(p, 1 - p));
  const TwoWord<T> scaled = sqrt_two<T> * multiplier;
  return is_coarse<tier> || !is_finite(ratio) ? scaled.hi * ratio : rounded_product(scaled, ratio);
}

} // namespace bif::imf
