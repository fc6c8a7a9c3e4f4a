// Finds devices and opens them by name.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

#include <string_view>

namespace bif::device {

/// Which code the device `xe` runs. See xe::Compiler for the defaults.
struct XeChoice {
  std::string gpu = {};
  std::string ocloc = {};
};

/// Level Zero devices, then OpenCL devices, then `xe` if it has its compiler, then the host build.
std::vector<DeviceInfo> list_devices();

/// `name` is a device's id, or a part of its name that no other device shares. The empty name
/// chooses a Level Zero GPU if there is one, else a CPU runtime. The error for an unknown name
/// lists the devices, or says how to get one. `xe:pvc` is `xe` for that GPU.
std::unique_ptr<Device> open_device(std::string_view name = {}, const XeChoice& choice = {});

/// The same names, and `host`.
std::unique_ptr<Executor> open_executor(std::string_view name = {}, const XeChoice& choice = {});

/// Whether a name is that of the interpreter.
bool is_xe(std::string_view name);

} // namespace bif::device
