// The operations that a device need not round correctly: the float square root and quotient, and
// the half fma. Every result is correctly rounded.
//
// Each makes an estimate, and then an exact residual tells which way to round. The root uses
// Tuckerman's test. The other two round to odd in a wider precision, which makes a second rounding
// harmless.
#pragma once

#include "IMF/Core/round.h"
#include "IMF/Core/square_root.h"
#include "IMF/Exact/exponent.h"
#include "IMF/Exact/half_conversions.h"

namespace bif::imf {

/// The estimate errs by 2^-39 and is lowered by 2^-31, so it rounds to the answer or to the float
/// before it. The square of their midpoint exceeds their product by less than any step of x.
inline float correctly_rounded_sqrt(float x) {
  const bool is_tiny = x < 0x1p-50f; // Its residuals would underflow.
  x = is_tiny ? x * 0x1p100f : x;
  const auto [root, half_inverse] = RootEstimate<float>(x);
  const float lower = fma(fma(x, -0x1p-30f, fma(-root, root, x)), half_inverse, root);
  const float upper = from_bits<float>(to_bits(lower) + 1);
  const float nearest = fma(-lower, upper, x) > 0 ? upper : lower;
  const float special = x < 0 ? quiet_nan<float> : x;
  return x > 0 && x < infinity<float> ? (is_tiny ? nearest * 0x1p-50f : nearest) : special;
}

/// x / y in [1, 2), for y in [1/2, 1), as a multiple of 2^-26. If it is inexact, it is odd.
inline u32 quotient_to_odd(float x, float y) {
  const auto to_integer = [](float value) { return static_cast<u32>(static_cast<i32>(value)); };
  const TwoWord<float> estimate = quotient(x, y);
  const u32 nearest = to_integer(estimate.hi * 0x1p25f) +
                      static_cast<u32>(round_product(estimate.lo, 0x1p25f).integer);
  // Both terms wrap round, but their difference is below 2^24.
  const u32 residual = (to_integer(x * 0x1p24f) << 25) - nearest * to_integer(y * 0x1p24f);
  return 2 * nearest + static_cast<u32>(clamp(static_cast<i32>(residual), -1, 1));
}

/// The rounding is done on integers, so a subnormal quotient is rounded only once.
template <Tier tier>
float correctly_rounded_divide(float x, float y) {
  const Scaled<float> top = frexp<tier>(fabs(x));
  const Scaled<float> bottom = frexp<tier>(fabs(y));
  const bool is_less = top.mantissa < bottom.mantissa;
  const float rough = divide(top.mantissa, bottom.mantissa); // Exact if it is 0, infinite or NaN.
  float magnitude = rough;
  if (is_finite_nonzero(rough)) {
    const u32 significand =
        quotient_to_odd(top.mantissa * (is_less ? 2.0f : 1.0f), bottom.mantissa);
    // The significand's leading bit adds the last 1 to the exponent field.
    const i32 field = top.exponent - bottom.exponent - (is_less ? 1 : 0) + bias<float> - 1;
    const u32 bits =
        (static_cast<u32>(clamp(field, 0, 2 * bias<float>))
         << fraction_bits<float>)+shift_to_nearest(significand,
                                                   static_cast<u32>(clamp(3 - field, 3, 31)));
    magnitude = from_bits<float>(min(bits, exponent_mask<float>));
  }
  return times_sign(magnitude, times_sign(x, y));
}

/// The product is exact in float. Rounding the sum to odd keeps the second rounding correct.
inline half fma_through_float(half x, half y, half z) {
  const auto [sum, error] =
      exact_sum(static_cast<float>(x) * static_cast<float>(y), static_cast<float>(z));
  const u32 toward_zero = to_bits(sum) - ((to_bits(sum) ^ to_bits(error)) >> 31);
  return static_cast<half>(fabs(error) > 0 ? from_bits<float>(toward_zero | 1) : sum);
}

} // namespace bif::imf
