// The file in which the Khronos CTS describes a device to its offline compiler.
#pragma once

#include "tools/link/compiler/compile.h"

namespace bif {

/// Takes the device's address size, version and extensions, and lowers the SPIR-V version to one
/// that it has.
void apply_device_file(const std::filesystem::path& path, CompileOptions& options);

} // namespace bif
