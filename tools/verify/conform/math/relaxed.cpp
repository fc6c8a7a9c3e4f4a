#include "tools/verify/conform/math/relaxed.h"

#include "tools/core/targets.h"
#include "tools/verify/conform/figure.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bif::conform::math {
namespace {

using Kind = Allowance::Kind;
using Figures = const catalogue::RelaxedBound&;
using std::numbers::pi_v;

constexpr std::string_view derived = "or the table's formula";

/// As a limit, it leaves out the float nearest pi, which lies beyond it.
constexpr double pi = pi_v<double>;
constexpr double reciprocal_limit = 0x1p126;
constexpr double generic_sine_limit = 0x1p20;
/// Our generic sine returns a smaller argument as it is.
constexpr double tiny_angle = 0x1p-13;

bool is_moderate(double x, double limit) {
  return std::fabs(x) >= 1 / limit && std::fabs(x) <= limit;
}

bool power_domain(const Arguments& a) {
  return a.x != 0 || a.y != 0;
}

bool pow_domain(const Arguments& a) {
  return power_domain(a) && (a.x >= 0 || std::fabs(a.y) <= 0x1p24);
}

Allowance plain_rule(Figures figures, const Arguments& /*arguments*/) {
  return figures.ulps != 0 ? Allowance{figures.ulps} : Allowance{figures.absolute, Kind::absolute};
}

Allowance generic_sine_rule(Figures figures, const Arguments& a) {
  return std::fabs(a.x) < tiny_angle ? Allowance{catalogue::correctly_rounded}
                                     : plain_rule(figures, a);
}

Allowance exponential_rule(Figures figures, const Arguments& a) {
  return {figures.ulps + exponential_growth(a.x)};
}

Allowance logarithm_rule(Figures figures, const Arguments& a) {
  return near_one.holds(a.x) ? Allowance{figures.absolute, Kind::absolute}
                             : Allowance{figures.ulps};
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
    return pi / 2;
  }
  const Interval base = atan(abs(y) / x);
  return x.low > 0 ? base : base + pi_v<float>;
}

Interval power(Interval x, Interval y) {
  return x.low == 0 ? x : exp2(y * log2(abs(x)));
}

/// A cosine that may be 0 leaves the sign open, but still keeps the tangent's magnitude up.
Arc tangent_instructions(Interval x) {
  if (abs(x).high > pi) {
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
Allowance power_rule(Figures figures, const Arguments& a) {
  return {a.y == 0 ? 0 : figures.ulps};
}

/// So is pow(1, y), where it does not rest on an instruction's logarithm of 1.
Allowance generic_power_rule(Figures figures, const Arguments& a) {
  return a.x == 1 ? Allowance{0} : power_rule(figures, a);
}

constexpr std::string_view absolute_words = "absolute {absolute}";
constexpr std::string_view absolute_up_to = "absolute {absolute} up to {limit}";
constexpr std::string_view derived_up_to = "or the table's formula, up to {limit}";
constexpr std::string_view exponential_words = "plus floor(|2x|)";
constexpr std::string_view logarithm_words = "absolute {absolute} on {near_one}";
constexpr std::string_view tangent_words = "or what sin / cos gives, up to {limit}";
constexpr std::string_view power_words = "or what exp2(y log2 x) gives";
constexpr double hyperbolic_limit = 88;

// A formula that cannot err by more than its function's figure is left out.
// clang-format off
constexpr Relaxed table[] = {
    {"atan2", derived, unbounded, power_domain, angle},
    {"atan2pi", derived, unbounded, power_domain,
     [](Interval y, Interval x) { return angle(y, x) * std::numbers::inv_pi_v<float>; }},

    {"sin", absolute_up_to, pi}, {"cos", absolute_up_to, pi}, {"sincos", absolute_up_to, pi},
    {"sinpi", absolute_up_to, 1}, {"cospi", absolute_up_to, 1},
    {"tan", derived_up_to, pi, nullptr, tangent},
    {"tanpi", derived_up_to, 1, nullptr,
     [](Interval x, Interval y) { return tangent(x * pi_v<float>, y); }},

    {"cosh", "up to {limit}", hyperbolic_limit},
    {"sinh", derived_up_to, hyperbolic_limit, nullptr,
     [](Interval x, Interval) { return is_tiny(x) ? x : 0.5 * (exp(x) - exp(-x)); }},
    {.name = "tanh", .words = derived, .formula = [](Interval x, Interval) {
       return is_tiny(x) ? x : (exp(x) - exp(-x)) / (exp(x) + exp(-x));
     }},
    {.name = "acosh", .words = derived,
     .formula = [](Interval x, Interval) { return log(x + sqrt(x * x - 1)); }},
    {.name = "asinh", .words = derived,
     .formula = [](Interval x, Interval) { return log(x + sqrt(x * x + 1)); }},
    {.name = "atanh", .words = derived,
     .formula = [](Interval x, Interval) { return is_tiny(x) ? x : 0.5 * log((1 + x) / (1 - x)); }},

    {.name = "exp", .words = exponential_words, .rule = exponential_rule},
    {.name = "exp2", .words = exponential_words, .rule = exponential_rule},
    {.name = "expm1", .words = derived, .formula = [](Interval x, Interval) { return exp(x) - 1; }},
    {.name = "log", .words = logarithm_words, .rule = logarithm_rule},
    {.name = "log2", .words = logarithm_words, .rule = logarithm_rule},
    {.name = "log10", .words = logarithm_words, .rule = logarithm_rule},
    {.name = "log1p", .words = derived, .formula = [](Interval x, Interval) { return log(x + 1); }},

    {"pow", derived, unbounded, pow_domain, power},
    {"pown", derived, unbounded, power_domain, power},
    {"powr", derived, unbounded, power_domain, power},
};

// These are operators, which keep OpenCL's bound for a division on a narrower domain.
constexpr Relaxed divisions[] = {
    {.name = "recip", .domain = [](const Arguments& a) { return is_moderate(a.x, reciprocal_limit); }},
    {.name = "divide", .domain = [](const Arguments& a) {
       return is_moderate(a.x, division_limit) && is_moderate(a.y, division_limit);
     }},
};

// Our builtins get no slack from a formula. These entries replace the specification's for them.

constexpr Relaxed on_every_target[] = {
    {"sinpi", absolute_words}, {"cospi", absolute_words}, {"cosh"}, {"sinh"},
};

constexpr Relaxed on_generic[] = {
    {.name = "sin", .words = "absolute {absolute} up to {limit}; x below {tiny}",
     .limit = generic_sine_limit, .rule = generic_sine_rule},
    {"cos", absolute_up_to, generic_sine_limit}, {"sincos", absolute_up_to, generic_sine_limit},
    {"tan"}, {"tanpi"},
    {.name = "pow", .rule = generic_power_rule},
    {.name = "pown", .rule = generic_power_rule},
    {.name = "powr", .rule = generic_power_rule},
};

constexpr Relaxed on_gpus[] = {
    {.name = "tan", .words = tangent_words, .limit = pi,
     .instructions = [](const Arguments& a, double) { return tangent_instructions(a.x); }},
    {.name = "tanpi", .words = tangent_words, .limit = 1, .instructions = [](const Arguments& a, double) {
       return tangent_instructions(static_cast<float>(a.x) * pi_v<float>);
     }},
    {"pow", power_words, unbounded, power_domain, nullptr, power_rule, power_instructions},
    {"pown", power_words, unbounded, power_domain, nullptr, power_rule, power_instructions},
    {"powr", power_words, unbounded, power_domain, nullptr, power_rule, power_instructions},
};
// clang-format on

std::optional<Relaxed> find_in(std::span<const Relaxed> entries, std::string_view name) {
  const auto entry = std::ranges::find(entries, name, &Relaxed::name);
  return entry != entries.end() ? std::optional(*entry) : std::nullopt;
}

Relaxed rules_for(std::string_view name, catalogue::RelaxedBound figures,
                  const device::Variant& variant) {
  const Relaxed specified =
      find_in(table, name).value_or(Relaxed{name, figures.ulps == 0 ? absolute_words : ""});
  if (variant.driver_builtins) {
    return specified;
  }
  const bool approximates = info_of(variant.options.target).approximates;
  for (const auto& own : {find_in(on_every_target, name),
                          approximates ? find_in(on_gpus, name) : find_in(on_generic, name)}) {
    if (own) {
      return *own;
    }
  }
  return specified.formula != nullptr ? Relaxed{name, {}, specified.limit, specified.domain}
                                      : specified;
}

} // namespace

Allowance Relaxed::allowance(const Arguments& arguments, double exact) const {
  if (std::fabs(arguments.x) > limit || (domain != nullptr && !domain(arguments))) {
    return {.kind = Kind::undefined};
  }
  Allowance allowed = (rule != nullptr ? rule : plain_rule)(figures, arguments);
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

std::string Relaxed::text() const {
  return fmt::format(fmt::runtime(words), fmt::arg("absolute", figure_text(figures.absolute)),
                     fmt::arg("limit", figure_text(limit)),
                     fmt::arg("tiny", figure_text(tiny_angle)),
                     fmt::arg("near_one", fmt::format("[{}, {}]", near_one.low, near_one.high)));
}

Relaxed relaxed_entry(const catalogue::Function& function, const device::Variant& variant) {
  Relaxed entry = rules_for(base_name(function.name), function.relaxed, variant);
  entry.figures = function.relaxed;
  return entry;
}

std::optional<Relaxed> find_native_entry(std::string_view name, const device::Variant& variant) {
  if (std::optional<Relaxed> division = find_in(divisions, name)) {
    division->figures.ulps = division_ulps();
    return division;
  }
  const catalogue::Function* function = catalogue::find_function(name);
  return function != nullptr && function->has_relaxed
             ? std::optional(relaxed_entry(*function, variant))
             : std::nullopt;
}

} // namespace bif::conform::math
