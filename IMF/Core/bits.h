// The bits of a floating-point number. Its sign and exponent are reached through its top bits: all
// of it, or the upper half of a double where 64-bit integers are slow.
#pragma once

#include "IMF/Core/format.h"

namespace bif::imf {

template <class T>
using SignedTopBits = __type_pack_element<__is_same(TopBits<T>, u64) ? 1 : 0, i32, i64>;
/// How many bits lie below the top bits.
template <class T>
constexpr int bits_below_top = total_bits<T> - 8 * static_cast<int>(sizeof(TopBits<T>));

/// Where the exponent starts in the top bits.
template <class T>
constexpr int exponent_shift = fraction_bits<T> - bits_below_top<T>;
template <class T>
constexpr TopBits<T> exponent_mask = TopBits<T>{2 * bias<T> + 1} << exponent_shift<T>;
template <class T>
constexpr TopBits<T> sign_mask = TopBits<T>{1} << (total_bits<T> - bits_below_top<T> - 1);

template <class T>
constexpr Bits<T> to_bits(T x) {
  return __builtin_bit_cast(Bits<T>, x);
}

template <class T>
constexpr T from_bits(Bits<T> bits) {
  return __builtin_bit_cast(T, bits);
}

template <class T>
constexpr TopBits<T> top_bits(T x) {
  return static_cast<TopBits<T>>(to_bits(x) >> bits_below_top<T>);
}

template <class T>
constexpr u32 low_32_bits(T x) {
  return static_cast<u32>(to_bits(x));
}

template <class T>
constexpr T from_top_bits(TopBits<T> top) {
  return from_bits<T>(Bits<T>{top} << bits_below_top<T>);
}

template <class T>
constexpr T with_top_bits(T x, TopBits<T> top) {
  return from_bits<T>(Bits<T>{top} << bits_below_top<T> |
                      (bits_below_top<T> == 0 ? 0 : low_32_bits(x)));
}

/// What adding n to an exponent adds to the top bits.
template <class T>
constexpr TopBits<T> in_exponent(i32 n) {
  return static_cast<TopBits<T>>(static_cast<u32>(n)) << exponent_shift<T>;
}

/// 2^n, for a normal result.
template <class T>
constexpr T two_to_the(i32 n) {
  return from_top_bits<T>(in_exponent<T>(n) + top_bits(T{1}));
}

template <class T>
constexpr T infinity = static_cast<T>(__builtin_inff());
template <class T>
constexpr T quiet_nan = static_cast<T>(__builtin_nanf(""));
template <class T>
constexpr T smallest_normal = from_bits<T>(Bits<T>{1} << fraction_bits<T>);
template <class T>
constexpr T largest = from_bits<T>(to_bits(infinity<T>) - 1);
/// The ULP of 1.
template <class T>
constexpr T epsilon = two_to_the<T>(-fraction_bits<T>);

template <class T>
bool is_nan(T x) {
  return __builtin_isnan(x);
}

template <class T>
bool is_finite(T x) {
  return fabs(x) < infinity<T>;
}

template <class T>
bool is_finite_nonzero(T x) {
  return x != 0 && is_finite(x);
}

/// Whether lowest <= x < beyond, for two positive limits whose other bits are 0. It takes two
/// integer instructions, and none of a GPU's slow double ones.
template <class T>
bool is_between(T x, T lowest, T beyond) {
  return top_bits(x) - top_bits(lowest) < top_bits(beyond) - top_bits(lowest);
}

template <class T>
bool is_positive_normal(T x) {
  return is_between(x, smallest_normal<T>, infinity<T>);
}

template <class T>
bool sign_bit(T x) {
  return (top_bits(x) & sign_mask<T>) != 0;
}

/// Whether x^2 is far below an ULP of x, so that a function which starts x + c x^2 is x. True of
/// NaN.
template <class T>
bool negligible(T x) {
  return !(fabs(x) >= epsilon<T> / 16);
}

/// x, negated if the sign bit of y is set.
template <class T>
T times_sign(T x, T y) {
  return with_top_bits(x, top_bits(x) ^ (top_bits(y) & sign_mask<T>));
}

/// x, negated if n is odd.
template <class T>
T times_parity(T x, u32 n) {
  return with_top_bits(x, top_bits(x) ^ (TopBits<T>{n} * sign_mask<T>));
}

} // namespace bif::imf
