#include "codegen/generator/emit.h"
#include "codegen/generator/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace bif::codegen {
namespace {

/// In the order of Space.
constexpr std::array<std::string_view, 5> qualifiers = {"BIF_PRIVATE", "BIF_GLOBAL", "BIF_CONSTANT",
                                                        "BIF_LOCAL", "BIF_GENERIC"};

std::string spell_value(Type type) {
  if (type.scalar == Scalar::none || type.scalar == Scalar::boolean) {
    return std::string(name(type.scalar));
  }
  return "bif_" + opencl_name(Type{type.scalar, type.width});
}

std::string parameter_list(const Overload& overload) {
  std::vector<std::string> list;
  for (const Type& type : overload.parameters) {
    const bool is_const = overload.row->parameters[list.size()].is_const;
    list.push_back(type.pointer ? fmt::format("{}{} {}*", is_const ? "const " : "",
                                              qualifiers.at(fmt::underlying(*type.pointer)),
                                              spell_value(type))
                                : spell_value(type));
  }
  return fmt::format("({})", fmt::join(list, ", "));
}

std::string declarations(const Overload& overload) {
  const std::string result = spell_value(overload.result);
  const std::string parameters = parameter_list(overload);
  std::string text;
  if (overload.row->group != Group::adapter) {
    text = fmt::format("BIF_BUILTIN({}, {}, {}, {}, \"{}\");\n", result, overload.symbol,
                       overloaded_name(overload), parameters, overload.aliases.front());
  }
  for (const std::string& alias : overload.aliases) {
    if (alias.starts_with("__imf_")) {
      text += fmt::format("BIF_C_LINKAGE {} {}{};\n", result, alias, parameters);
    }
  }
  return overload.space() == Space::generic ? "#ifdef BIF_GENERIC\n" + text + "#endif\n" : text;
}

} // namespace

std::string emit_header(std::span<const Overload> overloads) {
  std::string text = std::string(banner) + "#pragma once\n\n#include \"builtin_types.h\"\n\n";
  for (const Overload& overload : overloads) {
    text += declarations(overload);
  }
  return text;
}

} // namespace bif::codegen
