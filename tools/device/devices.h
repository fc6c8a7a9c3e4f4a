// Finds devices and opens them by name.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

#include <string_view>

namespace bif::device {

/// Level Zero devices, then OpenCL devices, then the host build.
std::vector<DeviceInfo> list_devices();

/// `name` is a device's id, or a part of its name that no other device shares. The empty name
/// chooses a Level Zero GPU if there is one, else a CPU runtime. The error for an unknown name
/// lists the devices, or says how to get one.
std::unique_ptr<Device> open_device(std::string_view name = {});

/// The same names, and `host`.
std::unique_ptr<Executor> open_executor(std::string_view name = {});

} // namespace bif::device
