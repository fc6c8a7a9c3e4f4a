#include "codegen/generator/emit.h"
#include "codegen/generator/names.h"
#include "tools/core/support/error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace bif::codegen {
namespace {

constexpr std::string_view prologue = R"(#include "BiF/Vector/lanewise.h"
#include "BiF/Vector/memory.h"
#include "BiF/Vector/select.h"

using namespace bif;
using namespace bif::vector;
using f16 = half;
using f32 = float;
using f64 = double;

)";

/// In the order of Space.
constexpr std::array<std::string_view, 5> qualifiers = {"", "BIF_GLOBAL ", "BIF_CONSTANT ",
                                                        "BIF_LOCAL ", "BIF_GENERIC "};

std::string spell_value(Type type) {
  return type.width == 1 ? std::string(name(type.scalar))
                         : fmt::format("Vector<{}, {}>", name(type.scalar), type.width);
}

std::string spell_parameter(Type type, const Pattern& pattern) {
  if (!type.pointer) {
    return spell_value(type);
  }
  return fmt::format("{}{}{}*", pattern.is_const ? "const " : "",
                     qualifiers.at(fmt::underlying(*type.pointer)),
                     pattern.base == "half" ? "u16" : spell_value(type));
}

std::vector<std::string> arguments(const Overload& overload) {
  std::vector<std::string> names;
  while (names.size() < overload.parameters.size()) {
    names.push_back(fmt::format("x{}", names.size()));
  }
  return names;
}

std::string declaration(const Overload& overload) {
  std::vector<std::string> parameters = arguments(overload);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    parameters[i].insert(0, spell_parameter(overload.parameters[i], overload.row->parameters[i]) +
                                " ");
  }
  return fmt::format("BIF_EXPORT {} {}({})", spell_value(overload.result), overload.symbol,
                     fmt::join(parameters, ", "));
}

bool is_defined_by_unit(const Overload& overload) {
  const Row& row = *overload.row;
  if (!row.template_name.empty() || row.group == Group::adapter) {
    return false;
  }
  return row.has("whole") || (overload.subject.width == 1 &&
                              overload.space().value_or(Space::private_) == Space::private_);
}

/// The unit's function that does one lane of `wrapper`.
const Overload& scalar_of(const Overload& wrapper, std::span<const Overload> overloads) {
  const std::string function = wrapper.row->adapted_name();
  const auto found = std::ranges::find_if(overloads, [&](const Overload& scalar) {
    return scalar.subject == Type{wrapper.subject.scalar} && scalar.row->name == function &&
           scalar.accuracy == wrapper.accuracy && is_defined_by_unit(scalar);
  });
  if (found == overloads.end()) {
    throw Error("{} has no scalar form", wrapper.symbol);
  }
  return *found;
}

std::string body(const Overload& wrapper, std::span<const Overload> overloads) {
  const Row& row = *wrapper.row;
  const std::string result = spell_value(wrapper.result);
  std::vector<std::string> values = arguments(wrapper);
  if (!row.template_name.empty()) {
    return fmt::format("{}<{}>({})", row.template_name, result, fmt::join(values, ", "));
  }
  const std::string& scalar = scalar_of(wrapper, overloads).symbol;
  if (row.group == Group::adapter) {
    return fmt::format("both_through_pointers({}, {})", scalar, fmt::join(values, ", "));
  }
  const std::string_view cost = row.has("cheap") ? "Cost::cheap" : "Cost::costly";
  if (!wrapper.space()) {
    return fmt::format("lanewise<{}, {}>({}, {})", cost, result, scalar, fmt::join(values, ", "));
  }
  std::ranges::rotate(values, values.end() - 1); // The pointer goes before the parameter pack.
  return fmt::format("lanewise_with_second<{}, {}, {}>({}, {})", cost, result,
                     spell_value(wrapper.parameters.back()), scalar, fmt::join(values, ", "));
}

} // namespace

std::string emit_wrappers(std::span<const Overload> overloads) {
  std::vector<Overload> units;
  std::ranges::copy_if(overloads, std::back_inserter(units), is_defined_by_unit);

  std::string text = std::string(banner).append(prologue);
  for (const Overload& overload : units) {
    text += declaration(overload) + ";\n";
  }
  for (const Overload& overload : overloads) {
    if (!is_defined_by_unit(overload)) {
      text +=
          fmt::format("{} {{\n  return {};\n}}\n", declaration(overload), body(overload, units));
    }
  }
  return text;
}

} // namespace bif::codegen
