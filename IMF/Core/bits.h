// The bits of a floating-point number. Sign and exponent are reached through the high word, which
// is all of a float and the upper half of a double, so that no kernel needs 64-bit integers.
#pragma once

#include "Headers/primitives.h"

namespace bif::imf {

template <class T>
constexpr bool is_float = __is_same(T, float);
template <class T>
constexpr bool is_double = __is_same(T, double);

template <class T>
struct Format;

template <>
struct Format<half> {
  using Bits = u16;
  static constexpr int fraction_bits = 10;
  static constexpr int bias = 15;
};

template <>
struct Format<float> {
  using Bits = u32;
  static constexpr int fraction_bits = 23;
  static constexpr int bias = 127;
};

template <>
struct Format<double> {
  using Bits = u64;
  static constexpr int fraction_bits = 52;
  static constexpr int bias = 1023;
};

template <class T>
using Bits = typename Format<T>::Bits;
template <class T>
constexpr int fraction_bits = Format<T>::fraction_bits;
template <class T>
constexpr int bias = Format<T>::bias;

/// Where the exponent starts in the high word.
template <class T>
constexpr int exponent_shift = fraction_bits<T> % 32;
template <class T>
constexpr u32 exponent_mask = u32{2 * bias<T> + 1} << exponent_shift<T>;
constexpr u32 sign_mask = 0x8000'0000;

template <class T>
constexpr Bits<T> to_bits(T x) {
  return __builtin_bit_cast(Bits<T>, x);
}

template <class T>
constexpr T from_bits(Bits<T> bits) {
  return __builtin_bit_cast(T, bits);
}

template <class T>
constexpr u32 high_word(T x) {
  return static_cast<u32>(to_bits(x) >> (8 * sizeof(T) - 32));
}

template <class T>
constexpr u32 low_word(T x) {
  return static_cast<u32>(to_bits(x));
}

/// The number with this high word and, if it is a double, this low word.
template <class T>
constexpr T from_words(u32 high, u32 low = 0) {
  if constexpr (is_float<T>) {
    return from_bits<T>(high);
  } else {
    return from_bits<T>(u64{high} << 32 | low);
  }
}

template <class T>
constexpr T with_high_word(T x, u32 high) {
  return from_words<T>(high, low_word(x));
}

/// 2^n, for a normal result.
template <class T>
constexpr T two_to_the(i32 n) {
  return from_words<T>(static_cast<u32>(n + bias<T>) << exponent_shift<T>);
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

template <class T>
bool sign_bit(T x) {
  return static_cast<i32>(high_word(x)) < 0;
}

/// Whether x^2 is far below an ULP of x, so that a function which starts x + c x^2 is x. True of
/// NaN.
template <class T>
bool negligible(T x) {
  return !(fabs(x) >= epsilon<T> / 16);
}

/// x, negated if the top bit of `word` is set.
template <class T>
T flip_sign(T x, u32 word) {
  return with_high_word(x, high_word(x) ^ (word & sign_mask));
}

} // namespace bif::imf
