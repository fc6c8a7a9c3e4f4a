#include "tools/verify/conform/math/interval.h"

#include "tools/verify/conform/format.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

namespace bif::conform::math {
namespace {

constexpr Interval anything(-HUGE_VAL, HUGE_VAL);

/// The lowest result within `ulps` of `exact`, where a result may also overflow or be flushed.
double lowest(double exact, double ulps) {
  const double low = exact - ulps * static_cast<double>(f32.ulp(exact));
  if (low > 0 && low < FLT_MIN) {
    return 0;
  }
  return low < -FLT_MAX ? -HUGE_VAL : std::min<double>(low, FLT_MAX);
}

Interval widened(double low, double high, double ulps) {
  return low <= high ? Interval(lowest(low, ulps), -lowest(-high, ulps)) : anything;
}

Interval hull(std::initializer_list<double> corners, double ulps) {
  if (std::ranges::any_of(corners, [](double corner) { return std::isnan(corner); })) {
    return anything;
  }
  return widened(std::min(corners), std::max(corners), ulps);
}

bool may_be_infinite(Interval x) {
  return std::isinf(x.low) || std::isinf(x.high);
}

Interval or_nan(Interval x, bool may_be_nan) {
  x.may_be_nan = may_be_nan;
  return x;
}

Interval exponential(Interval x, double (*function)(double)) {
  const double ulps = 3 + std::floor(2 * std::min(abs(x).high, 256.0));
  return or_nan(widened(function(x.low), function(x.high), ulps), x.may_be_nan);
}

Interval logarithm(Interval x, double (*function)(double)) {
  const Interval exact(function(x.low), function(x.high));
  const bool is_near_one = x.low >= 0.5 && x.high <= 2;
  return or_nan(is_near_one ? Interval(exact.low - 0x1p-21, exact.high + 0x1p-21)
                            : widened(exact.low, exact.high, 3),
                x.may_be_nan || x.low < 0);
}

Interval wave(Interval x, double (*function)(double)) {
  // The table bounds a sine or cosine only up to pi.
  if (abs(x).high > std::numbers::pi) {
    return or_nan(anything, true);
  }
  const double middle = function((x.low + x.high) / 2);
  const double error = (x.high - x.low) / 2 + 0x1p-11;
  return or_nan({middle - error, middle + error}, x.may_be_nan);
}

} // namespace

Interval operator-(Interval x) {
  return or_nan({-x.high, -x.low}, x.may_be_nan);
}

Interval operator+(Interval x, Interval y) {
  const bool is_invalid = std::isnan(x.low + y.high) || std::isnan(x.high + y.low);
  return or_nan(widened(x.low + y.low, x.high + y.high, 0.5),
                x.may_be_nan || y.may_be_nan || is_invalid);
}

Interval operator-(Interval x, Interval y) {
  return x + -y;
}

Interval operator*(Interval x, Interval y) {
  const bool is_invalid = (x.holds(0) && may_be_infinite(y)) || (y.holds(0) && may_be_infinite(x));
  return or_nan(hull({x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high}, 0.5),
                x.may_be_nan || y.may_be_nan || is_invalid);
}

Interval operator/(Interval x, Interval y) {
  // The table bounds a division only between 2^-62 and 2^62.
  const Interval divisor = abs(y);
  const bool is_bounded = divisor.low >= 0x1p-62 && std::max(divisor.high, abs(x).high) <= 0x1p62;
  const bool is_invalid = (x.holds(0) && y.holds(0)) || (may_be_infinite(x) && may_be_infinite(y));
  return or_nan(is_bounded
                    ? hull({x.low / y.low, x.low / y.high, x.high / y.low, x.high / y.high}, 2.5)
                    : anything,
                x.may_be_nan || y.may_be_nan || is_invalid);
}

Interval abs(Interval x) {
  return or_nan({std::max({x.low, -x.high, 0.0}), std::max(-x.low, x.high)}, x.may_be_nan);
}

Interval sqrt(Interval x) {
  return or_nan(widened(std::sqrt(std::max(x.low, 0.0)), std::sqrt(x.high), 3), x.may_be_nan);
}

Interval exp(Interval x) {
  return exponential(x, std::exp);
}

Interval exp2(Interval x) {
  return exponential(x, std::exp2);
}

Interval log(Interval x) {
  return logarithm(x, std::log);
}

Interval log2(Interval x) {
  return logarithm(x, std::log2);
}

Interval atan(Interval x) {
  return or_nan(widened(std::atan(x.low), std::atan(x.high), 4096), x.may_be_nan);
}

Interval sin(Interval x) {
  return wave(x, std::sin);
}

Interval cos(Interval x) {
  return wave(x, std::cos);
}

} // namespace bif::conform::math
