// OpenCL C to a module that a device takes, with our builtins or the driver's.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

#include <string_view>

namespace bif::device {

/// How a variant reaches a device: ours as SPIR-V or PTX, and the driver's builtins as source if
/// the device compiles any. Throws if the device cannot run the variant.
Module::Format format_for(const DeviceInfo& device, const Variant& variant);

/// Throws if a builtin that should be ours would be left to the driver: any at all with
/// Options::link_primitives, and otherwise any but a primitive.
void require_ours(std::span<const std::byte> module, const Options& options);

/// With our builtins, the result has passed require_ours.
Module make_module(Module::Format format, std::string_view source, const Variant& variant);

inline std::unique_ptr<Program> build_source(Device& device, std::string_view source,
                                             const Variant& variant) {
  return device.build(make_module(format_for(device.info(), variant), source, variant));
}

} // namespace bif::device
