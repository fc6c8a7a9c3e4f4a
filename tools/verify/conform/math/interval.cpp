#include "tools/verify/conform/math/interval.h"

#include "tools/core/catalogue/lookup.h"
#include "tools/verify/conform/format.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

namespace bif::conform::math {
namespace {

using catalogue::correctly_rounded;
using catalogue::RelaxedBound;

constexpr Interval anything(-HUGE_VAL, HUGE_VAL);

/// The operations' figures, looked up once.
const auto& figures() {
  using catalogue::function_named;
  static const struct {
    double divide = function_named("divide").stated_bounds[f32.type];
    double sqrt = function_named("sqrt").stated_bounds[f32.type];
    RelaxedBound exp = function_named("exp").relaxed;
    RelaxedBound exp2 = function_named("exp2").relaxed;
    RelaxedBound log = function_named("log").relaxed;
    RelaxedBound log2 = function_named("log2").relaxed;
    RelaxedBound atan = function_named("atan").relaxed;
    RelaxedBound sin = function_named("sin").relaxed;
    RelaxedBound cos = function_named("cos").relaxed;
  } found;
  return found;
}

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

Interval exponential(Interval x, double (*function)(double), RelaxedBound bound) {
  const double ulps = bound.ulps + exponential_growth(std::min(abs(x).high, 256.0));
  return or_nan(widened(function(x.low), function(x.high), ulps), x.may_be_nan);
}

Interval logarithm(Interval x, double (*function)(double), RelaxedBound bound) {
  const Interval exact(function(x.low), function(x.high));
  const bool is_near_one = x.low >= near_one.low && x.high <= near_one.high;
  return or_nan(is_near_one ? Interval(exact.low - bound.absolute, exact.high + bound.absolute)
                            : widened(exact.low, exact.high, bound.ulps),
                x.may_be_nan || x.low < 0);
}

Interval wave(Interval x, double (*function)(double), RelaxedBound bound) {
  // The table bounds a sine or cosine only up to pi.
  if (abs(x).high > std::numbers::pi) {
    return or_nan(anything, true);
  }
  const double middle = function((x.low + x.high) / 2);
  const double error = (x.high - x.low) / 2 + bound.absolute;
  return or_nan({middle - error, middle + error}, x.may_be_nan);
}

} // namespace

double division_ulps() {
  return figures().divide;
}

double exponential_growth(double x) {
  return std::floor(std::fabs(2 * x));
}

Interval operator-(Interval x) {
  return or_nan({-x.high, -x.low}, x.may_be_nan);
}

Interval operator+(Interval x, Interval y) {
  const bool is_invalid = std::isnan(x.low + y.high) || std::isnan(x.high + y.low);
  return or_nan(widened(x.low + y.low, x.high + y.high, correctly_rounded),
                x.may_be_nan || y.may_be_nan || is_invalid);
}

Interval operator-(Interval x, Interval y) {
  return x + -y;
}

Interval operator*(Interval x, Interval y) {
  const bool is_invalid = (x.holds(0) && may_be_infinite(y)) || (y.holds(0) && may_be_infinite(x));
  return or_nan(
      hull({x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high}, correctly_rounded),
      x.may_be_nan || y.may_be_nan || is_invalid);
}

Interval operator/(Interval x, Interval y) {
  const Interval divisor = abs(y);
  const bool is_bounded =
      divisor.low >= 1 / division_limit && std::max(divisor.high, abs(x).high) <= division_limit;
  const bool is_invalid = (x.holds(0) && y.holds(0)) || (may_be_infinite(x) && may_be_infinite(y));
  return or_nan(is_bounded ? hull({x.low / y.low, x.low / y.high, x.high / y.low, x.high / y.high},
                                  division_ulps())
                           : anything,
                x.may_be_nan || y.may_be_nan || is_invalid);
}

Interval abs(Interval x) {
  return or_nan({std::max({x.low, -x.high, 0.0}), std::max(-x.low, x.high)}, x.may_be_nan);
}

Interval sqrt(Interval x) {
  return or_nan(widened(std::sqrt(std::max(x.low, 0.0)), std::sqrt(x.high), figures().sqrt),
                x.may_be_nan);
}

Interval exp(Interval x) {
  return exponential(x, std::exp, figures().exp);
}

Interval exp2(Interval x) {
  return exponential(x, std::exp2, figures().exp2);
}

Interval log(Interval x) {
  return logarithm(x, std::log, figures().log);
}

Interval log2(Interval x) {
  return logarithm(x, std::log2, figures().log2);
}

Interval atan(Interval x) {
  return or_nan(widened(std::atan(x.low), std::atan(x.high), figures().atan.ulps), x.may_be_nan);
}

Interval sin(Interval x) {
  return wave(x, std::sin, figures().sin);
}

Interval cos(Interval x) {
  return wave(x, std::cos, figures().cos);
}

} // namespace bif::conform::math
