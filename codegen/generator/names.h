// Every name of an overload. docs/names.md describes the schemes.
#pragma once

#include "codegen/generator/overloads.h"

namespace bif::codegen {

/// The legacy name, under which the overload is defined.
std::string symbol(const Overload& overload);

/// The overloaded name before mangling: `__spirv_ocl_pow_ha`, `__spirv_ocl_vloadn_Rfloat4`.
std::string overloaded_name(const Overload& overload);

/// All its other names. If it has a mangled one, the newest spelling comes first.
std::vector<std::string> aliases(const Overload& overload);

} // namespace bif::codegen
