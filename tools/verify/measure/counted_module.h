// The SPIR-V whose instructions are counted.
#pragma once

#include "tools/device/modules.h"

#include <map>

namespace bif::measure {

/// Every kernel of the source gets a sub-group size of 16, since counts compare only at one size.
///
/// None has the mode ContractionOff, under which IGC fuses no product into a sum. llvm-spirv gives
/// that mode to a kernel for its own sums or imports, so it would burden some builtins and not
/// others.
device::Module counted_module(std::string_view source, const device::Variant& variant);

/// For each kernel by its name, a digest of it and of all that it uses. The other kernels of the
/// module do not change it.
std::map<std::string, std::string> kernel_digests(const device::Module& module);

} // namespace bif::measure
