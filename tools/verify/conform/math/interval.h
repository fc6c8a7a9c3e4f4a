// Interval arithmetic on relaxed float operations: each gives every result that the specification's
// relaxed table allows it, for any operands in the given intervals.
#pragma once

namespace bif::conform::math {

struct Interval {
  double low;
  double high;
  bool may_be_nan = false; ///< Some step on the way may be invalid, as infinity over infinity is.

  constexpr Interval(double point) : low(point), high(point) {}
  constexpr Interval(double from, double to) : low(from), high(to) {}

  [[nodiscard]] constexpr bool holds(double value) const { return low <= value && value <= high; }
};

/// Where the table bounds a logarithm's absolute error.
inline constexpr Interval near_one(0.5, 2);
/// The table bounds a division only for operands from 1 / limit to this limit.
inline constexpr double division_limit = 0x1p62;

double division_ulps();
/// What the table adds to an exponential's figure.
double exponential_growth(double x);

Interval operator-(Interval x);
Interval operator+(Interval x, Interval y);
Interval operator-(Interval x, Interval y);
Interval operator*(Interval x, Interval y);
Interval operator/(Interval x, Interval y);
Interval abs(Interval x);
Interval sqrt(Interval x);
Interval exp(Interval x);
Interval exp2(Interval x);
Interval log(Interval x);
Interval log2(Interval x);
Interval atan(Interval x);
/// For a narrow interval within [-pi, pi].
Interval sin(Interval x);
Interval cos(Interval x);

} // namespace bif::conform::math
