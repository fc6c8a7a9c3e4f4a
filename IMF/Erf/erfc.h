// erfc, erfcx(x) = e^(x^2) erfc(x), and cdfnorm(x) = erfc(-x / sqrt 2) / 2.
//
// For a = |x|, erfc(a) = e^(-a^2) / D(a), where reduce.h gives D by a minimax polynomial. A
// negative x is reflected by erfc(-a) = 2 - erfc(a). The exponential would magnify the rounding of
// a^2 hundreds of times, so TwoProd keeps the square exact.
//
// Worst float error: 2.969 ULP in cdfnorm(-0x1.26cdd4p+0); exhaustive, modelled (intel-gpu, all=1).
// Worst double error: 2.453 ULP in erfcx(-0x1.00b4f0a142108p-1); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Erf/reduce.h"
#include "IMF/Exp/exp.h"

namespace bif::imf {

/// e^exponent / divisor, for an exponent that is not positive.
template <Tier tier, class T>
Scaled<T> exp_over(TwoWord<T> exponent, TwoWord<T> divisor) {
  if constexpr (is_fine<tier>) {
    const auto [mantissa, n] = unscaled_two_word_exp(exponent);
    return {quotient(mantissa, divisor).rounded(), n};
  } else {
    const auto [mantissa, n] = unscaled_exp(exponent);
    return {quotient(mantissa, divisor).rounded(), n};
  }
}

/// scale() for an exponent that is not positive, in half the instructions.
template <class T>
T scale_down(T x, i32 n) {
  constexpr i32 lift = 2 * fraction_bits<T>;
  return x * two_to_the<T>(n + lift) * two_to_the<T>(-lift);
}

/// erfc(|x|).
template <Tier tier, class T>
T upper_tail(T x) {
  if constexpr (is_rough<tier> && has_narrow_range<tier>) {
    // Over the narrow range, the logarithm is itself a polynomial.
    const T a = min(fabs(x), half_erfc_limit<T>);
    return exp2<tier>(a * log2_erfc<T, tier>(a));
  } else if constexpr (is_coarse<tier>) {
    const T a = min(fabs(x), erfc_limit<T>);
    const T factor = reciprocal<tier>(coarse_inverse_erfcx<tier>(a));
    if constexpr (takes_instructions<tier, T>) {
      return exp<tier>(-a * a) * factor;
    } else {
      const auto [mantissa, n] = unscaled_exponential<Base::e, tier>(-a * a);
      return scale_down(mantissa * factor, n);
    }
  } else {
    const T a = min(fabs(x), erfc_limit<T>);
    const auto [mantissa, n] = exp_over<tier>(exact_product(-a, a), inverse_erfcx<tier>(a));
    return scale_down(mantissa, n);
  }
}

template <Tier tier, class T>
T erfc(T x) {
  BIF_ALLOW_REWRITING; // A fused product is only more exact.
  const T tail = upper_tail<tier>(x);
  return x < 0 ? 2 - tail : tail;
}

template <Tier tier, class T>
T cdfnorm(T x) {
  if constexpr (is_coarse<tier>) {
    return erfc<tier>(x * -sqrt_half<T>) / 2;
  } else {
    const T b = min(fabs(x), erfc_limit<T> * sqrt_two<T>.hi);
    const TwoWord<T> a = sqrt_two<T> * (b / 2);
    // The asymptote's slope is near enough to D's to correct it for the low word.
    TwoWord<T> divisor = inverse_erfcx<tier>(a.hi);
    divisor.lo = fma(sqrt_pi<T>.hi, a.lo, divisor.lo);
    const auto [mantissa, n] = exp_over<tier>(exact_product(-b, b / 2), divisor);
    const T tail = scale_down(mantissa, n - 1);
    return x > 0 ? 1 - tail : tail;
  }
}

/// erfcx(a) for a finite a >= 0.
template <Tier tier, class T>
T falling_erfcx(T a) {
  if constexpr (is_coarse<tier>) {
    static_assert(has_narrow_range<tier>, "a huge a would leave the range of a divisor");
    return reciprocal<tier>(coarse_inverse_erfcx<tier>(a));
  } else {
    // D is proportional to a long before it leaves the range of a divisor.
    const i32 excess = split(a, T{0x1p40}).exponent;
    const T shrink = two_to_the<T>(-max(excess, 0));
    return quotient(T{1}, inverse_erfcx<tier>(a * shrink)).rounded() * shrink;
  }
}

/// 2 e^(a^2).
template <Tier tier, class T>
T rising_erfcx(T a) {
  if constexpr (is_coarse<tier>) {
    return 2 * exp<tier>(a * a);
  } else {
    a = at_most(a, erfc_limit<T>);
    const auto [mantissa, n] = unscaled_exp(exact_product(a, a));
    return scale(mantissa, n + 1);
  }
}

template <Tier tier, class T>
T erfcx(T x) {
  const T a = fabs(x);
  const T falling = a == infinity<T> ? 0 : falling_erfcx<tier>(a);
  return x < 0 ? rising_erfcx<tier>(a) - falling : falling;
}

} // namespace bif::imf
