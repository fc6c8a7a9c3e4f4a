// Level Zero's loader. It is opened at run time, so that a machine without it can run the rest.
#pragma once

#include "tools/device/device.h"

#include <ze_api.h>

namespace bif::device {

/// Null if the loader or the function is missing.
void* level_zero_function(const char* name);

/// A function of the loader, with the type that the header gives it.
#define BIF_ZE(name) reinterpret_cast<decltype(&(name))>(level_zero_function(#name))

/// A zeroed descriptor or list of properties.
template <class T>
T ze_structure(ze_structure_type_t type) {
  T structure = {};
  structure.stype = type;
  return structure;
}

std::unique_ptr<Device> open_level_zero_device(ze_driver_handle_t driver, ze_device_handle_t device,
                                               const DeviceInfo& info);

} // namespace bif::device
