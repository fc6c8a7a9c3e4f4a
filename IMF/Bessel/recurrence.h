// The three-term recurrence in the order, C(k + 1) = (2 k / x) C(k) - C(k - 1), which J and Y both
// obey.
//
// Going up it is stable for Y, and for J as far as k = x. There 2 k / x is close to 2, and rounding
// it would lose the difference. So this is Reinsch's modification: each step adds 2 (k - x) / x
// times C(k) to C(k) - C(k - 1).
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Core/scale.h"

namespace bif::imf {

/// x y^-1 as two words, for any positive, normal y that leaves the result normal.
template <class T>
TwoWord<T> wide_quotient(T x, T y) {
  const auto [mantissa, exponent] = split(y, T{1});
  const TwoWord<T> near_one = quotient(x, mantissa);
  const T power = two_to_the<T>(-exponent);
  return {near_one.hi * power, near_one.lo * power};
}

/// One solution of the recurrence, at one order k.
template <class T>
struct Solution {
  u32 order;
  T value; ///< C(k).
  T rise;  ///< C(k) - C(k - 1).
};

template <class T>
class Recurrence {
public:
  /// `whole` is floor(x). Every order must be within 2^24 of it.
  Recurrence(T x, u32 whole)
      : whole_(whole), slope_(wide_quotient(T{2}, x)),
        offset_(rounded_product(slope_, static_cast<T>(whole) - x)) {}

  [[nodiscard]] Solution<T> next(Solution<T> c) const {
    const auto distance = static_cast<T>(static_cast<i32>(c.order - whole_));
    const T excess = fma(distance, slope_.hi, fma(distance, slope_.lo, offset_));
    const T rise = fma(excess, c.value, c.rise);
    return {c.order + 1, c.value + rise, rise};
  }

  [[nodiscard]] Solution<T> up_to(u32 order, Solution<T> c) const {
    while (c.order < order) {
      c = next(c);
    }
    return c;
  }

  /// J(n) from J(m), where n is past both m and x, and m is past x - 1.
  ///
  /// The solution P with P(m) = 0 and P(m + 1) = 1 grows, so it is stable. The Casoratian
  /// J(k) P(k + 1) - J(k + 1) P(k) is J(m) for every k. So J(n) is J(m) P(n) times the sum of
  /// 1 / (P(k) P(k + 1)) from n.
  [[nodiscard]] T decayed(u32 n, Solution<T> j) const {
    // P starts so small that by the time it overflows, J(n) has underflowed.
    constexpr i32 headroom = fraction_bits<T> + 16;
    constexpr T start = two_to_the<T>(-headroom);
    constexpr T ceiling = two_to_the<T>(bias<T> - 2);
    const Solution<T> p = up_to(n + 1, {j.order + 1, start, start});

    const T size = fmin(p.value, ceiling);
    const T rise = wide_quotient(T{1}, size).rounded() * fmin(p.rise, ceiling);
    const T sum = fma(1 - rise, tail({p.order, 1, rise}), T{1});
    const auto [mantissa, exponent] = split(size, T{1});
    return scale(quotient(j.value * sum, mantissa).rounded(), -exponent - headroom);
  }

private:
  /// The sum of 1 / (P(k) P(k + 1)) from p's order, where P is 1.
  [[nodiscard]] T tail(Solution<T> p) const {
    TwoWord<T> sum{0, 0};
    for (T term = 1; term > epsilon<T> / 4;) {
      const Solution<T> above = next(p);
      term = reciprocal(fmin(p.value * above.value, T{0x1p100}));
      sum = ordered_sum(sum, term);
      p = above;
    }
    return sum.rounded();
  }

  u32 whole_;
  TwoWord<T> slope_; ///< 2 / x.
  T offset_;         ///< 2 (whole - x) / x.
};

} // namespace bif::imf
