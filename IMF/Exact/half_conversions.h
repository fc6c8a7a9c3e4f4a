// Correctly rounded conversions to and from half, in integer arithmetic: for devices that have no
// half values, for the directed rounding modes, and because these conversions must keep subnormals
// on every device.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/clamp.h"

namespace bif::imf {

/// Numbered as SPIR-V's FPRoundingMode.
enum class RoundingMode { to_nearest_even, toward_zero, up, down };

/// value / 2^shift to nearest, ties to even. The value is below 2^31, and the shift from 1 to 31.
inline u32 shift_to_nearest(u32 value, u32 shift) {
  return (value + ((1U << (shift - 1)) - 1) + (value >> shift & 1)) >> shift;
}

inline float half_bits_to_float(u16 bits) {
  constexpr u32 widening = fraction_bits<float> - fraction_bits<half>;
  constexpr u32 rebias = (bias<float> - bias<half>) << fraction_bits<float>;
  const u32 magnitude = bits & 0x7fffU;
  const u32 moved = magnitude << widening;
  const u32 normal =
      magnitude < exponent_mask<half> ? moved + rebias : moved | exponent_mask<float>;
  const float subnormal = static_cast<float>(static_cast<i32>(magnitude)) * 0x1p-24f;
  const bool is_subnormal = magnitude < to_bits(smallest_normal<half>);
  return times_parity(is_subnormal ? subnormal : from_bits<float>(normal), bits >> 15);
}

/// With its exponent field lowered to half's, a number is the half's bits followed by those to
/// round away; a carry runs on into the exponent. Below half's normal range the field stops at 1,
/// where it stands for the leading bit, and the shift grows instead.
template <class T>
u16 to_half_bits(T x, RoundingMode mode) {
  constexpr u32 point = fraction_bits<T> % 32;
  constexpr u32 infinite = u32{2 * bias<T> + 1} << point;
  constexpr u32 narrowing = point - fraction_bits<half>;
  constexpr u32 lowest_normal_field = bias<T> - bias<half> + 1;
  // All that matters of a double's low 32 bits is whether they are 0: the sticky bit.
  const auto top = static_cast<u32>(to_bits(x) >> (total_bits<T> - 32));
  const u32 magnitude = (top & ~sign_mask<float>) | (is_double<T> && low_32_bits(x) != 0 ? 1 : 0);
  const u32 field = clamp(magnitude >> point, 1U, lowest_normal_field);
  const u32 value = magnitude - ((field - 1) << point);
  const u32 shift = min(narrowing + lowest_normal_field - field, 31U);

  const bool is_nearest = mode == RoundingMode::to_nearest_even;
  const bool is_away = mode == (sign_bit(x) ? RoundingMode::down : RoundingMode::up);
  const u32 directed = (value + (is_away ? (1U << shift) - 1 : 0)) >> shift;
  const u32 rounded = is_nearest ? shift_to_nearest(value, shift) : directed;

  const bool may_be_infinite = is_nearest || is_away || magnitude == infinite;
  const u32 limited = min(rounded, exponent_mask<half> - (may_be_infinite ? 0U : 1U));
  const u32 result = magnitude > infinite ? to_bits(quiet_nan<half>) : limited;
  return static_cast<u16>(result | (top & sign_mask<float>) >> 16);
}

} // namespace bif::imf
