// What devices.cpp asks of the back ends.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

#include <functional>

namespace bif::device {

/// A device that has been found but not opened. Its id is not yet unique.
struct Candidate {
  DeviceInfo info;
  std::function<std::unique_ptr<Device>(const DeviceInfo&)> open;
};

/// None if there is no loader or no driver.
std::vector<Candidate> level_zero_devices();

/// The libraries of the installed OpenCL drivers, the build environment's first.
std::vector<std::string> opencl_drivers();

/// Loads that one driver. None if it cannot be loaded.
std::vector<Candidate> opencl_devices(const std::string& driver);

std::unique_ptr<Executor> make_kernel_executor(std::unique_ptr<Device> device);

DeviceInfo host_info();
std::unique_ptr<Executor> make_host_executor();

} // namespace bif::device
