// The integer functions, each for every size and both signs. Sums and products that may wrap round
// are done unsigned.
#pragma once

#include "Headers/spirv.h"
#include "IMF/Core/clamp.h"

namespace bif::integer {

template <class T>
using Unsigned = __make_unsigned(T);

template <class T>
constexpr u32 bits = 8 * sizeof(T);
template <class T>
constexpr T highest = static_cast<Unsigned<T>>(-1) >> (__is_signed(T) ? 1 : 0);
template <class T>
constexpr T lowest = static_cast<T>(~highest<T>);

template <class T>
struct Doubled;
// clang-format off
template <> struct Doubled<i8>  { using Type = i16; };
template <> struct Doubled<u8>  { using Type = u16; };
template <> struct Doubled<i16> { using Type = i32; };
template <> struct Doubled<u16> { using Type = u32; };
template <> struct Doubled<i32> { using Type = i64; };
template <> struct Doubled<u32> { using Type = u64; };
// clang-format on

/// The type of twice the size, which holds any x y + z.
template <class T>
using Wide = Doubled<T>::Type;

template <class T>
Unsigned<T> as_unsigned(T x) {
  return static_cast<Unsigned<T>>(x);
}

template <class T>
bool is_negative(T x) {
  return __is_signed(T) && x >> (bits<T> - 1) != 0;
}

template <class T, class Wider>
T saturate(Wider x) {
  return static_cast<T>(imf::clamp<Wider>(x, lowest<T>, highest<T>));
}

template <class T>
Unsigned<T> abs_diff(T x, T y) {
  return as_unsigned(imf::max(x, y)) - as_unsigned(imf::min(x, y));
}

template <class T>
Unsigned<T> abs(T x) {
  return is_negative(x) ? -as_unsigned(x) : as_unsigned(x);
}

// Clang's saturating operations promote the small types to int.

template <class T>
T add_sat(T x, T y) {
  return saturate<T>(__builtin_elementwise_add_sat(x, y));
}

template <class T>
T sub_sat(T x, T y) {
  const T difference = saturate<T>(__builtin_elementwise_sub_sat(x, y));
  if constexpr (__is_same(T, i64)) {
    // IGC's own instruction saturates 0 - lowest the wrong way.
    return x == 0 && y == lowest<T> ? highest<T> : difference;
  }
  return difference;
}

/// x + y = 2 (x & y) + (x ^ y).
template <class T>
T hadd(T x, T y) {
  return static_cast<T>((x & y) + ((x ^ y) >> 1));
}

/// x + y = 2 (x | y) - (x ^ y).
template <class T>
T rhadd(T x, T y) {
  return static_cast<T>((x | y) - ((x ^ y) >> 1));
}

template <class T>
T mul_hi(T x, T y) {
  if constexpr (bits<T> < 64) {
    return static_cast<T>(Wide<T>{x} * y >> bits<T>);
  } else {
    // Long multiplication on 32-bit digits, of which the upper ones carry the signs.
    constexpr u64 low = 0xffff'ffff;
    const auto lowest_product = (as_unsigned(x) & low) * (as_unsigned(y) & low);
    const T first = (x >> 32) * static_cast<T>(y & low) + static_cast<T>(lowest_product >> 32);
    const T second = (y >> 32) * static_cast<T>(x & low) + static_cast<T>(first & low);
    return (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32);
  }
}

template <class T>
T mad_hi(T x, T y, T z) {
  return static_cast<T>(as_unsigned(mul_hi(x, y)) + as_unsigned(z));
}

template <class T>
T mad_sat(T x, T y, T z) {
  if constexpr (bits<T> < 64) {
    return saturate<T>(static_cast<Wide<T>>(Wide<T>{x} * y + z));
  } else {
    // The sum in two words. It fits in the low one if the high one only extends its sign.
    const auto extension = [](T word) { return static_cast<T>(is_negative(word) ? -1 : 0); };
    const auto low = static_cast<T>(as_unsigned(x) * as_unsigned(y) + as_unsigned(z));
    const T high = mul_hi(x, y) + extension(z) + (as_unsigned(low) < as_unsigned(z) ? 1 : 0);
    const T limit = is_negative(high) ? lowest<T> : highest<T>;
    return high == extension(low) ? low : limit;
  }
}

/// The result is ours to choose where an argument needs over 24 bits.
template <class T>
T mul24(T x, T y) {
  return static_cast<T>(as_unsigned(x) * as_unsigned(y));
}

template <class T>
T mad24(T x, T y, T z) {
  return static_cast<T>(as_unsigned(mul24(x, y)) + as_unsigned(z));
}

template <class T>
Wide<T> upsample(T high, Unsigned<T> low) {
  return static_cast<Wide<T>>(Wide<T>{high} << bits<T> | low);
}

template <class T>
T clz(T x) {
  return static_cast<T>(__builtin_clzg(as_unsigned(x), int{bits<T>}));
}

template <class T>
T ctz(T x) {
  return static_cast<T>(__builtin_ctzg(as_unsigned(x), int{bits<T>}));
}

template <class T>
T popcount(T x) {
  return static_cast<T>(__builtin_popcountg(as_unsigned(x)));
}

template <class T>
T rotate(T x, T count) {
  const auto left = static_cast<u32>(as_unsigned(count));
  return static_cast<T>(as_unsigned(x) << left % bits<T> | as_unsigned(x) >> -left % bits<T>);
}

} // namespace bif::integer
