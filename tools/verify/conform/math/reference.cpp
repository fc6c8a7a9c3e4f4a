#include "tools/verify/conform/math/reference.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <cmath>

namespace bif::conform::math {
namespace {

struct TwoResults {
  std::string_view function;
  std::string_view first;
  std::string_view second;
};

constexpr TwoResults two_results[] = {
    {"fract", "fract", "floor"},          {"frexp", "frexp", "frexp exponent"},
    {"lgamma_r", "lgamma", "gamma sign"}, {"modf", "modf", "trunc"},
    {"remquo", "remainder", "quotient"},  {"sincos", "sin", "cos"},
    {"sincospi", "sinpi", "cospi"},
};

const Reference* find(std::string_view name) {
  for (const auto table : {elementary_references(), exact_references(), special_references()}) {
    if (const auto found = std::ranges::find(table, name, &Reference::name); found != table.end()) {
      return &*found;
    }
  }
  throw Error("{} has no reference in tools/verify/conform/math", name);
}

} // namespace

std::string_view base_name(std::string_view function) {
  for (const std::string_view prefix : {"half_", "native_", "c_"}) {
    if (function.starts_with(prefix)) {
      return function.substr(prefix.size());
    }
  }
  return function;
}

References references_of(std::string_view function) {
  const std::string_view name = base_name(function);
  const auto* pair = std::ranges::find(two_results, name, &TwoResults::function);
  if (pair == std::end(two_results)) {
    return {find(name), nullptr};
  }
  return {find(pair->first), find(pair->second)};
}

Wide screen_doubt(const Reference& reference, const Arguments& arguments, Wide value) {
  const Wide scale = reference.screen_scale != nullptr
                         ? reference.screen_scale(arguments, static_cast<double>(value))
                         : 0;
  return std::max(std::fabs(value), scale) * 0x1p-59L;
}

} // namespace bif::conform::math
