// The file in which the Khronos CTS describes a device to its offline compiler.
#pragma once

#include "tools/compiler/compile.h"

namespace bif {

/// Sets the address size, the extensions and the highest SPIR-V version to the device's.
void apply_device_file(const std::filesystem::path& path, CompileOptions& options);

} // namespace bif
