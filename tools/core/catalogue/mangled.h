// Passes between the two mangled names of a builtin: `_Z3sinf` and `_Z15__spirv_ocl_sinf`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bif::catalogue {

/// The mangled name of a function outside any namespace.
struct MangledName {
  std::string name;
  std::string parameters;

  /// Nothing, if `symbol` is not of that form.
  static std::optional<MangledName> parse(std::string_view symbol);

  [[nodiscard]] std::string symbol() const;
};

} // namespace bif::catalogue
