// The bits of a floating-point number. Sign and exponent are reached through the high word. On a
// GPU, where 64-bit integers are slow, that is the upper half of a double. Otherwise it is all of a
// number, since a CPU would have to shuffle the halves between lanes.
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
  using Word = u16;
  static constexpr int fraction_bits = 10;
  static constexpr int bias = 15;
};

template <>
struct Format<float> {
  using Bits = u32;
  using Word = u32;
  static constexpr int fraction_bits = 23;
  static constexpr int bias = 127;
};

template <>
struct Format<double> {
  using Bits = u64;
  using Word = __type_pack_element<target::has.fast_64_bit_integers ? 1 : 0, u32, u64>;
  static constexpr int fraction_bits = 52;
  static constexpr int bias = 1023;
};

template <class T>
using Bits = typename Format<T>::Bits;
template <class T>
constexpr int fraction_bits = Format<T>::fraction_bits;
template <class T>
constexpr int bias = Format<T>::bias;

template <class T>
using Word = typename Format<T>::Word;
template <class T>
using SignedWord = __type_pack_element<sizeof(Word<T>) / sizeof(i64), i32, i64>;
/// How many bits lie below the high word.
template <class T>
constexpr int low_bits = 8 * (sizeof(T) - sizeof(Word<T>));

/// Where the exponent starts in the high word.
template <class T>
constexpr int exponent_shift = fraction_bits<T> - low_bits<T>;
template <class T>
constexpr Word<T> exponent_mask = Word<T>{2 * bias<T> + 1} << exponent_shift<T>;
template <class T>
constexpr Word<T> sign_mask = Word<T>{1} << (8 * sizeof(Word<T>) - 1);

template <class T>
constexpr Bits<T> to_bits(T x) {
  return __builtin_bit_cast(Bits<T>, x);
}

template <class T>
constexpr T from_bits(Bits<T> bits) {
  return __builtin_bit_cast(T, bits);
}

template <class T>
constexpr Word<T> high_word(T x) {
  return static_cast<Word<T>>(to_bits(x) >> low_bits<T>);
}

/// The lowest 32 bits.
template <class T>
constexpr u32 low_word(T x) {
  return static_cast<u32>(to_bits(x));
}

template <class T>
constexpr T from_high_word(Word<T> high) {
  return from_bits<T>(Bits<T>{high} << low_bits<T>);
}

template <class T>
constexpr T with_high_word(T x, Word<T> high) {
  return from_bits<T>(Bits<T>{high} << low_bits<T> | (low_bits<T> == 0 ? 0 : low_word(x)));
}

/// What adding n to an exponent adds to the high word.
template <class T>
constexpr Word<T> in_exponent(i32 n) {
  return Word<T>{static_cast<u32>(n)} << exponent_shift<T>;
}

/// 2^n, for a normal result.
template <class T>
constexpr T two_to_the(i32 n) {
  return from_high_word<T>(in_exponent<T>(n) + high_word(T{1}));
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

/// Whether lowest <= x < beyond, for two positive limits that a high word holds. It takes two
/// integer instructions, and none of a GPU's slow double ones.
template <class T>
bool is_between(T x, T lowest, T beyond) {
  return high_word(x) - high_word(lowest) < high_word(beyond) - high_word(lowest);
}

template <class T>
bool is_positive_normal(T x) {
  return is_between(x, smallest_normal<T>, infinity<T>);
}

template <class T>
bool sign_bit(T x) {
  return (high_word(x) & sign_mask<T>) != 0;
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
  return with_high_word(x, high_word(x) ^ (high_word(y) & sign_mask<T>));
}

/// x, negated if n is odd.
template <class T>
T times_parity(T x, u32 n) {
  return with_high_word(x, high_word(x) ^ (Word<T>{n} * sign_mask<T>));
}

} // namespace bif::imf
