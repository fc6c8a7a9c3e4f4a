// Taking a number apart into a mantissa and a power of two, and putting it together again.
#pragma once

#include "IMF/Core/bits.h"

namespace bif::imf {

/// mantissa 2^exponent, where the product might not be representable.
template <class Mantissa>
struct Scaled {
  Mantissa mantissa;
  i32 exponent;
};

/// Adding this to n is the first step of scale(); see round_product().
template <class T>
constexpr i32 scale_offset = 2 * bias<T>;

/// x 2^n, for n in [2 - 2 bias, 2 bias]. It is rounded once if x 2^(n / 2) is normal.
template <class T>
T scale(T x, i32 n) {
  const TopBits<T> biased = static_cast<u32>(n) + scale_offset<T>;
  const TopBits<T> first = (biased << (exponent_shift<T> - 1)) & exponent_mask<T>;
  const TopBits<T> second = (biased << exponent_shift<T>)-first;
  return x * from_top_bits<T>(first) * from_top_bits<T>(second);
}

template <class T>
T scale(Scaled<T> x) {
  return scale(x.mantissa, x.exponent);
}

/// The same where the mantissa and the result are both normal.
template <class T>
T scale_in_range(Scaled<T> x) {
  return with_top_bits(x.mantissa, top_bits(x.mantissa) + in_exponent<T>(x.exponent));
}

/// x as a number that is not subnormal, times a power of two. A device that flushes makes it 0.
template <class T>
Scaled<T> lift_subnormal(T x) {
  constexpr i32 lift = fraction_bits<T> + 1;
  const bool is_tiny = fabs(x) < smallest_normal<T>;
  return {is_tiny ? x * two_to_the<T>(lift) : x, is_tiny ? -lift : 0};
}

/// A positive, normal x, with the mantissa in [lowest, 2 lowest). Only the top bits of `lowest`
/// count. Subtracting them makes the exponent field step at the right place.
template <class T>
Scaled<T> split(T x, T lowest) {
  const TopBits<T> distance = top_bits(x) - top_bits(lowest);
  return {with_top_bits(x, top_bits(x) - (distance & (sign_mask<T> | exponent_mask<T>))),
          static_cast<i32>(static_cast<SignedTopBits<T>>(distance) >> exponent_shift<T>)};
}

/// The same for any positive, finite number, from lift_subnormal().
template <class T>
Scaled<T> split(Scaled<T> x, T lowest) {
  const Scaled<T> parts = split(x.mantissa, lowest);
  return {parts.mantissa, parts.exponent + x.exponent};
}

} // namespace bif::imf
