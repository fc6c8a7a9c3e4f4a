// The generated files, each as its text.
#pragma once

#include "codegen/overloads.h"

namespace bif::codegen {

inline constexpr std::string_view banner = "// Generated from codegen/builtins.txt. Do not edit.\n";

/// The constant data behind tools/catalogue/catalogue.h.
std::string emit_catalogue(std::span<const Overload> overloads);

} // namespace bif::codegen
