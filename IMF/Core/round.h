// Rounding to an integer by the magic-number method: adding a number so large that no fraction bit
// is left, and taking it off again. An Intel GPU takes over 30 instructions for a double's own rint
// or floor.
#pragma once

#include "IMF/Core/bits.h"

namespace bif::imf {

template <class T>
struct Rounded {
  T value;
  i32 integer; ///< The same, modulo 2^32.
};

/// The integer nearest x y, which must be below 2^22 in magnitude (2^51 in double).
///
/// With a power of two for `spacing`, it is the nearest multiple of that, and `integer` counts
/// those. `offset` changes only the way that a tie goes. If the caller adds it to `integer`, that
/// sum is free.
template <i32 offset = 0, class T>
Rounded<T> round_product(T x, T y, T spacing = 1) {
  const T shifter = (3 * two_to_the<T>(fraction_bits<T> - 1) + offset) * spacing;
  const T shifted = fma(x, y, shifter);
  return {shifted - shifter, static_cast<i32>(low_32_bits(shifted) - low_32_bits(shifter))};
}

/// rint(x) for any x >= 0.
template <class T>
T round_magnitude(T x) {
  if constexpr (is_double<T> && !target::has.fast_double_rounding) {
    constexpr T shifter = two_to_the<T>(fraction_bits<T>);
    return x < shifter ? (x + shifter) - shifter : x;
  } else {
    return rint(x);
  }
}

} // namespace bif::imf
