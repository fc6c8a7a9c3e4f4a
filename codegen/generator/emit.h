// The generated files, each as its text.
#pragma once

#include "codegen/generator/overloads.h"

namespace bif::codegen {

inline constexpr std::string_view banner = "// Generated from codegen/builtins.txt. Do not edit.\n";

/// The constant data behind tools/core/catalogue/catalogue.h.
std::string emit_catalogue(std::span<const Overload> overloads);

/// Device code: every overload that no unit defines, as a call of a template in BiF/Vector.
std::string emit_wrappers(std::span<const Overload> overloads);

/// The consumer's declarations, for OpenCL C and C++.
std::string emit_header(std::span<const Overload> overloads);

} // namespace bif::codegen
