#include "tools/verify/conform/math/relaxed.h"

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

/// A cosine that may be 0 leaves the sign open, but still keeps the tangent's magnitude up.
Arc tangent_instructions(Interval x) {
  if (abs(x).high > pi_v<double>) {
    // Only tanpi(1) comes here. Just past pi, a GPU's sine and cosine are within 0.0008.
    return {-0.000802, 0.000802};
  }
  if (const Interval cosine = cos(x); cosine.holds(0)) {
    const double least = (abs(sin(x)).low * (1 / Interval(abs(cosine).high))).low;
    return {least, -least};
  }
  const Interval results = tangent(x, 0);
  return {results.low, results.high};
}

Arc power_instructions(const Arguments& a, double exact) {
  const Interval magnitude = a.x == 0 ? 0 : power(a.x, static_cast<float>(a.y));
  const Interval results = std::signbit(exact) ? -magnitude : magnitude;
  return a.y == 0 ? Arc{1, 1} : Arc{results.low, results.high};
}

/// pow(x, 0) is exactly 1.
Allowance power_rule(const Arguments& a) {
  return {a.y == 0 ? 0.0 : 8192};
}

/// So is pow(1, y), where it does not rest on an instruction's logarithm of 1.
Allowance generic_power_rule(const Arguments& a) {
  return a.x == 1 ? Allowance{0} : power_rule(a);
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

// Our builtins get no slack from a formula. These entries replace the specification's for them.

constexpr Relaxed on_every_target[] = {
    {"sinpi", 0, "absolute 2^-11", nullptr, nullptr, wave_rule},
    {"cospi", 0, "absolute 2^-11", nullptr, nullptr, wave_rule},
    {"cosh", 8192}, {"sinh", 8192},
};

constexpr Relaxed on_generic[] = {
    {"sin", 0, "absolute 2^-11 up to 2^20; x below 2^-13", up_to<0x1p20F>, nullptr, generic_sine_rule},
    {"cos", 0, "absolute 2^-11 up to 2^20", up_to<0x1p20F>, nullptr, wave_rule},
    {"sincos", 0, "absolute 2^-11 up to 2^20", up_to<0x1p20F>, nullptr, wave_rule},
    {"tan", 8192}, {"tanpi", 8192},
    {"pow", 8192, {}, nullptr, nullptr, generic_power_rule},
    {"pown", 8192, {}, nullptr, nullptr, generic_power_rule},
    {"powr", 8192, {}, nullptr, nullptr, generic_power_rule},
};

constexpr std::string_view power_words = "or what exp2(y log2 x) gives";

constexpr Relaxed on_gpus[] = {
    {"tan", 8192, "or what sin / cos gives, up to pi", within_pi, nullptr, nullptr,
     [](const Arguments& a, double) { return tangent_instructions(a.x); }},
    {"tanpi", 8192, "or what sin / cos gives, up to 1", up_to<1.0F>, nullptr, nullptr,
     [](const Arguments& a, double) { return tangent_instructions(static_cast<float>(a.x) * pi_v<float>); }},
    {"pow", 8192, power_words, power_domain, nullptr, power_rule, power_instructions},
    {"pown", 8192, power_words, power_domain, nullptr, power_rule, power_instructions},
    {"powr", 8192, power_words, power_domain, nullptr, power_rule, power_instructions},
};
// clang-format on

std::optional<Relaxed> find_in(std::span<const Relaxed> entries, std::string_view name) {
  const auto entry = std::ranges::find(entries, name, &Relaxed::name);
  return entry != entries.end() ? std::optional(*entry) : std::nullopt;
}

} // namespace

Allowance Relaxed::allowance(const Arguments& arguments, double exact) const {
  if (domain != nullptr && !domain(arguments)) {
    return {.kind = Kind::undefined};
  }
  Allowance allowed = rule != nullptr ? rule(arguments) : Allowance{bound};
  const auto widen = [&](double slack) {
    allowed.bound = std::max(allowed.bound, slack / static_cast<double>(f32.ulp(exact)));
  };
  if (formula != nullptr) {
    const Interval results = formula(arguments.x, arguments.y);
    // Measured from whichever of `exact` and its negative the formula aims at.
    const double aim = std::copysign(exact, results.low + results.high);
    widen(std::max(results.high - aim, aim - results.low));
    allowed.allows_nan = results.may_be_nan;
  } else if (instructions != nullptr) {
    const Arc arc = instructions(arguments, exact);
    allowed.also = arc;
    // The sweep reads only the bound, so that reaches as far as the nearer end.
    widen(arc.holds(exact) ? std::min(std::fabs(arc.low - exact), std::fabs(arc.high - exact)) : 0);
  }
  return allowed;
}

std::optional<Relaxed> find_relaxed(std::string_view name, const device::Variant& variant) {
  std::optional<Relaxed> entry = find_in(table, name);
  if (!entry || variant.driver_builtins) {
    return entry;
  }
  const bool is_generic = variant.options.target == Target::generic;
  for (const auto& own : {find_in(on_every_target, name),
                          is_generic ? find_in(on_generic, name) : find_in(on_gpus, name)}) {
    if (own) {
      return own;
    }
  }
  return entry->formula != nullptr ? Relaxed{entry->name, entry->bound, {}, entry->domain} : entry;
}

} // namespace bif::conform::math
