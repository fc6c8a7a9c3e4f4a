// The one description of each floating-point type. Two types may have the same size, so nothing
// else may tell them apart by it.
#pragma once

#include "Headers/primitives.h"
#include "IMF/Core/tier.h"

namespace bif::imf {

/// A specialisation has:
/// - `exponent_bits` and `fraction_bits`, the widths of the fields that follow the sign;
/// - `Bits`, an unsigned integer of the whole, and `TopBits`, one of as much of it as is cheap to
///   reach, the sign and exponent included;
/// - `Working`, the type that kernels compute it in, and `tier`, their default tier for it.
template <class T>
struct Format;

template <>
struct Format<half> {
  static constexpr int exponent_bits = 5;
  static constexpr int fraction_bits = 10;
  using Bits = u16;
  using TopBits = u16;
  using Working = float;
  static constexpr Tier tier = Tier::half;
};

template <>
struct Format<float> {
  static constexpr int exponent_bits = 8;
  static constexpr int fraction_bits = 23;
  using Bits = u32;
  using TopBits = u32;
  using Working = float;
  static constexpr Tier tier = Tier::la;
};

/// Where 64-bit integers are slow, only the upper half is reached. A CPU takes all of it, since it
/// would have to shuffle the halves between lanes.
template <>
struct Format<double> {
  static constexpr int exponent_bits = 11;
  static constexpr int fraction_bits = 52;
  using Bits = u64;
  using TopBits = __type_pack_element<target::has.fast_64_bit_integers ? 1 : 0, u32, u64>;
  using Working = double;
  static constexpr Tier tier = Tier::la;
};

template <class T>
using Bits = typename Format<T>::Bits;
template <class T>
using TopBits = typename Format<T>::TopBits;
template <class T>
using Working = typename Format<T>::Working;

template <class T>
constexpr int fraction_bits = Format<T>::fraction_bits;
template <class T>
constexpr int total_bits = 1 + Format<T>::exponent_bits + fraction_bits<T>;
template <class T>
constexpr int bias = (1 << (Format<T>::exponent_bits - 1)) - 1;
template <class T>
constexpr Tier default_tier = Format<T>::tier;

/// Whether kernels compute T in a wider type.
template <class T>
constexpr bool is_widened = !__is_same(T, Working<T>);

// The two working types.

template <class T>
constexpr bool is_float = __is_same(T, float);
template <class T>
constexpr bool is_double = __is_same(T, double);

} // namespace bif::imf
