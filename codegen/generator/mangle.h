// Itanium name mangling, as OpenCL C and the SPIR-V translator use it.
#pragma once

#include "tools/core/catalogue/types.h"

#include <span>

namespace bif::codegen {

/// With `const_pointers`, pointees are const.
std::string mangle(std::string_view name, std::span<const catalogue::Type> parameters,
                   bool const_pointers = false);

} // namespace bif::codegen
