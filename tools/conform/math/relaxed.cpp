#include "tools/conform/math/relaxed.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bif::conform::math {
namespace {

using Kind = Allowance::Kind;
using std::numbers::pi_v;

constexpr std::string_view derived = "or the table's formula";

template <float limit>
bool up_to(const Arguments& a) {
  return std::fabs(a.x) <= limit;
}

/// The float nearest pi lies beyond it.
bool within_pi(const Arguments& a) {
  return std::fabs(a.x) <= pi_v<double>;
}

bool is_moderate(double x, double limit) {
  return std::fabs(x) >= 1 / limit && std::fabs(x) <= limit;
}

bool power_domain(const Arguments& a) {
  return a.x != 0 || a.y != 0;
}

bool pow_domain(const Arguments& a) {
  return power_domain(a) && (a.x >= 0 || std::fabs(a.y) <= 0x1p24);
}

Allowance wave_rule(const Arguments& /*arguments*/) {
  return {0x1p-11, Kind::absolute};
}

/// Our generic sine returns a tiny argument as it is.
Allowance generic_sine_rule(const Arguments& a) {
  return std::fabs(a.x) < 0x1p-13 ? Allowance{0.5} : wave_rule(a);
}

Allowance exponential_rule(const Arguments& a) {
  return {3 + std::floor(std::fabs(2 * a.x))};
}

Allowance logarithm_rule(const Arguments& a) {
  return a.x >= 0.5 && a.x <= 2 ? Allowance{0x1p-21, Kind::absolute} : Allowance{3};
}

bool is_tiny(Interval x) {
  return abs(x).high <= 0x1p-10;
}

// A formula need give only the magnitude.

Interval tangent(Interval x, Interval /*y*/) {
  return sin(x) * (1 / cos(x));
}

Interval angle(Interval y, Interval x) {
  if (x.low == 0) {
    return pi_v<double> / 2;
  }
  const Interval base = atan(abs(y) / x);
  return x.low > 0 ? base : base + pi_v<float>;
}

Interval power(Interval x, Interval y) {
  return x.low == 0 ? x : exp2(y * log2(abs(x)));
}

// A formula that cannot err by more than 8192 ULP is left out.
// clang-format off
constexpr Relaxed table[] = {
    {"acos", 4096}, {"asin", 4096}, {"atan", 4096},
    {"acospi", 8192}, {"asinpi", 8192}, {"atanpi", 8192}, {"cbrt", 8192}, {"exp10", 8192},
    {"atan2", 8192, derived, power_domain, angle},
    {"atan2pi", 8192, derived, power_domain,
     [](Interval y, Interval x) { return angle(y, x) * std::numbers::inv_pi_v<float>; }},

    {"sin", 0, "absolute 2^-11 up to pi", within_pi, nullptr, wave_rule},
    {"cos", 0, "absolute 2^-11 up to pi", within_pi, nullptr, wave_rule},
    {"sincos", 0, "absolute 2^-11 up to pi", within_pi, nullptr, wave_rule},
    {"generic sin", 0, "absolute 2^-11 up to 2^20; x below 2^-13", up_to<0x1p20F>, nullptr,
     generic_sine_rule},
    {"generic cos", 0, "absolute 2^-11 up to 2^20", up_to<0x1p20F>, nullptr, wave_rule},
    {"generic sincos", 0, "absolute 2^-11 up to 2^20", up_to<0x1p20F>, nullptr, wave_rule},
    {"sinpi", 0, "absolute 2^-11 up to 1", up_to<1.0F>, nullptr, wave_rule},
    {"cospi", 0, "absolute 2^-11 up to 1", up_to<1.0F>, nullptr, wave_rule},
    {"tan", 8192, "or the table's formula, up to pi", within_pi, tangent},
    {"tanpi", 8192, "or the table's formula, up to 1", up_to<1.0F>,
     [](Interval x, Interval y) { return tangent(x * pi_v<float>, y); }},

    {"cosh", 8192, "up to 88", up_to<88.0F>},
    {"sinh", 8192, "or the table's formula, up to 88", up_to<88.0F>,
     [](Interval x, Interval) { return is_tiny(x) ? x : 0.5 * (exp(x) - exp(-x)); }},
    {"tanh", 8192, derived, nullptr, [](Interval x, Interval) {
       return is_tiny(x) ? x : (exp(x) - exp(-x)) / (exp(x) + exp(-x));
     }},
    {"acosh", 8192, derived, nullptr, [](Interval x, Interval) { return log(x + sqrt(x * x - 1)); }},
    {"asinh", 8192, derived, nullptr, [](Interval x, Interval) { return log(x + sqrt(x * x + 1)); }},
    {"atanh", 8192, derived, nullptr,
     [](Interval x, Interval) { return is_tiny(x) ? x : 0.5 * log((1 + x) / (1 - x)); }},

    {"exp", 3, "plus floor(|2x|)", nullptr, nullptr, exponential_rule},
    {"exp2", 3, "plus floor(|2x|)", nullptr, nullptr, exponential_rule},
    {"expm1", 8192, derived, nullptr, [](Interval x, Interval) { return exp(x) - 1; }},
    {"log", 3, "absolute 2^-21 on [0.5, 2]", nullptr, nullptr, logarithm_rule},
    {"log2", 3, "absolute 2^-21 on [0.5, 2]", nullptr, nullptr, logarithm_rule},
    {"log10", 3, "absolute 2^-21 on [0.5, 2]", nullptr, nullptr, logarithm_rule},
    {"log1p", 8192, derived, nullptr, [](Interval x, Interval) { return log(x + 1); }},

    {"pow", 8192, derived, pow_domain, power},
    {"pown", 8192, derived, power_domain, power},
    {"powr", 8192, derived, power_domain, power},
    {"rootn", 8192},

    {"recip", 2.5, "from 2^-126 to 2^126", [](const Arguments& a) { return is_moderate(a.x, 0x1p126); }},
    {"divide", 2.5, "from 2^-62 to 2^62",
     [](const Arguments& a) { return is_moderate(a.x, 0x1p62) && is_moderate(a.y, 0x1p62); }},
};
// clang-format on

} // namespace

Allowance Relaxed::allowance(const Arguments& arguments, double exact) const {
  if (domain != nullptr && !domain(arguments)) {
    return {.kind = Kind::undefined};
  }
  if (formula == nullptr) {
    return rule != nullptr ? rule(arguments) : Allowance{bound};
  }
  const Interval results = formula(arguments.x, arguments.y);
  // Measured from whichever of `exact` and its negative the formula aims at.
  const double aim = std::copysign(exact, results.low + results.high);
  const double slack = std::max(results.high - aim, aim - results.low);
  return {std::max(bound, slack / static_cast<double>(f32.ulp(exact)))};
}

const Relaxed* find_relaxed(std::string_view name) {
  const auto* entry = std::ranges::find(table, name, &Relaxed::name);
  return entry != std::end(table) ? entry : nullptr;
}

} // namespace bif::conform::math
