// x / pi, less its nearest integer, for every finite x. That is the angle in half turns.
//
// A moderate x takes Cody-Waite reduction, with a constant in three words. A huge x takes
// Payne-Hanek reduction, done in floating point. With x = m 2^e and m an integer, only 2^e / pi
// modulo 2 matters. reduce.sollya tabulates that window of the bits of 1 / pi in four words, one
// row for several exponents. The nearest that x / pi comes to a multiple of 1/2 is 2^-31 in float
// and 2^-63 in double; the window is good to 2^-64 and 2^-143.
//
// A step is the angle whose multiples a reduction takes off: a half turn, or a quadrant.
#pragma once

#include "IMF/Core/round.h"
#include "IMF/Trig/reduce_constants.h"

namespace bif::imf {

/// What is added to an angle before it is reduced.
enum class Offset { none, half_step };

/// An angle as `steps` whole steps, modulo a full turn, and the rest: about half a step at most.
template <class Rest>
struct Reduced {
  Rest rest;
  i32 steps;
};

/// From here on, three words of a constant are too few. The narrow range ends before it.
template <class T>
constexpr T huge_angle = is_float<T> ? 0x1p16 : 0x1p33;

/// `angle`, or `reduce(x)` if x is huge.
template <Tier tier, class T, class Angle, class Reduce>
Angle unless_huge(T x, Angle angle, Reduce reduce) {
  if (!has_narrow_range<tier> && fabs(x) >= huge_angle<T>) [[unlikely]] {
    return reduce(x);
  }
  return angle;
}

/// The integer nearest x rate + offset. Its `value` has the offset taken off again.
template <Offset offset, class T>
Rounded<T> nearest_step(T x, T rate) {
  if constexpr (offset == Offset::none) {
    return round_product(x, rate);
  } else {
    const Rounded<T> n = round_product(fma(x, rate, T{0.5}), T{1});
    return {n.value - T{0.5}, n.integer};
  }
}

/// start + x rate, where the sum may cancel. A fine tier gives two words.
///
/// An fma that cancels is exact, so one word is within 1.25 ULP. The exception, at 2 ULP, is where
/// the first fma has only just had to round, and the second takes the sum down a binade.
template <Tier tier, class T>
auto cancelling_sum(T start, T x, ThreeWord<T> rate) {
  if constexpr (is_fine<tier>) {
    // Each sum's first term is a multiple of the second's ULP, which is as good as being larger.
    const TwoWord<T> head = normalised(ordered_sum(start, exact_product(x, rate.hi)));
    const TwoWord<T> tail = exact_product(x, rate.mid);
    return ordered_sum(head, TwoWord<T>{tail.hi, fma(x, rate.lo, tail.lo)});
  } else {
    const T sum = fma(x, rate.mid, fma(x, rate.hi, start));
    return is_rough<tier> && has_narrow_range<tier> ? sum : fma(x, rate.lo, sum);
  }
}

template <class T>
const BIF_CONSTANT T* window(u32 row) {
  if constexpr (is_float<T>) {
    return float_windows[row];
  } else {
    return double_windows[row];
  }
}

/// Payne-Hanek reduction of a huge x, in steps of pi / 2^halvings. The rest is in steps too. An
/// infinity gives NaN.
template <Tier tier, i32 halvings, Offset offset, class T>
auto reduce_huge(T x) {
  // The exponent's top bit is set, its next bits name the row, and its last ones stay in m.
  constexpr TopBits<T> row_step = in_exponent<T>(window_width<T>);
  const TopBits<T> row_bits = top_bits(x) & (top_bits(T{2}) - row_step);
  const T m =
      x * from_top_bits<T>(top_bits(two_to_the<T>(fraction_bits<T> - 1 + halvings)) - row_bits);
  const BIF_CONSTANT T* words = window<T>(static_cast<u32>(row_bits / row_step));

  // The first word is at least 2, so the high word of its product is a whole number of turns.
  const T first = exact_product(m, words[0]).lo;
  const T start = offset == Offset::none ? first : first + T{0.5};
  const ThreeWord<T> rate{words[1], words[2], words[3]};
  const Rounded<T> n = round_product(fma(m, rate.hi, start), T{1});
  return Reduced{cancelling_sum<tier>(start - n.value, m, rate), n.integer};
}

/// x / pi + offset = steps + rest, in one word.
template <Tier tier, Offset offset, class T>
Reduced<T> reduce_to_half_turns(T x) {
  constexpr ThreeWord<T> rate = half_turns_per_radian<T>;
  const Rounded<T> n = nearest_step<offset>(x, rate.hi);
  const Reduced<T> moderate{cancelling_sum<tier>(-n.value, x, rate), n.integer};
  return unless_huge<tier>(x, moderate, reduce_huge<tier, 0, offset, T>);
}

} // namespace bif::imf
