// tgamma: the exponential of ln gamma, which reduce.h gives by Stirling's series or a minimax
// polynomial. An absolute error there becomes a relative one here, so the logarithm is in
// double-word arithmetic.
//
// For x = -a, Euler's reflection formula gives -e^(-ln gamma(a)) / (a sin(pi a) / pi). The power of
// two is applied last, which lets gamma(a) itself be out of range.
//
// Worst float error: 2.664 ULP in tgamma(-0x1.7a027ap+1); exhaustive,
// modelled (intel-gpu, reciprocal=1).
// Worst double error: 2.650 ULP in tgamma(-0x1.7d2262ec268c6p+1); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Exp/exp.h"
#include "IMF/Gamma/reduce.h"

namespace bif::imf {

/// From here on gamma(a) overflows and gamma(-a) rounds to 0, however near a pole.
template <class T>
constexpr T gamma_limit = is_float<T> ? 48 : 192;

template <Tier tier, class T>
T tgamma(T x) {
  const T a = min(fabs(x), gamma_limit<T>);
  const bool is_reflected = needs_reflection(x);
  const ReflectionSine<tier, T> sine(fabs(x));

  if constexpr (is_coarse<tier>) {
    const T logarithm = coarse_log_gamma<tier>(a);
    const T power = exp<tier>(is_reflected ? -logarithm : logarithm);
    const T divisor = copysign(a * sine.magnitude(), sine.phase);
    const T reflected = divisor == 0 ? quiet_nan<T> : divide<tier>(power, divisor);
    return times_sign(is_reflected ? reflected : power, x);
  } else {
    // The error of ln a is multiplied by up to 40 in float, and by up to 180 in double.
    constexpr Tier log_tier = is_float<T> ? Tier::la : Tier::ha;
    const TwoWord<T> logarithm = two_word_log_gamma<log_tier>(a);
    Scaled<T> result = unscaled_exp(select(is_reflected, -logarithm, logarithm));
    if (is_reflected) [[unlikely]] {
      // At a pole the divisor is 0, and the quotient's low word is the NaN that is prescribed.
      const T magnitude = quotient(result.mantissa, sine.two_word_magnitude() * a).rounded();
      result.mantissa = copysign(magnitude, sine.phase);
    }
    return shortcut(is_between(x, T{0x1p-100}, T{is_float<T> ? 32 : 160}), scale_in_range(result),
                    [&] { return times_sign(scale(result), x); });
  }
}

} // namespace bif::imf
