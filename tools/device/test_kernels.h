// The kernels that an Executor runs: one for each overload, in which each work-item makes one call.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

namespace bif::device {

std::string kernel_name(const catalogue::Overload& overload);

std::string test_source(std::span<const catalogue::Overload* const> overloads,
                        Module::Format format);

/// The overloads in a function's PTX module. They do not depend on the run, so it can be prepared.
std::vector<const catalogue::Overload*> ptx_overloads(const catalogue::Function& function);

/// The arguments are Batch::run's. `calls` must outlive the launch.
Launch test_launch(const catalogue::Overload& overload, const std::uint32_t& calls,
                   std::span<const std::span<std::byte>> arrays, std::span<std::byte> result);

/// The bytes that `calls` packed values of a type take.
std::size_t packed_size(catalogue::Type type, std::size_t calls);

/// Throws unless there is an array for each parameter, and every array is long enough.
void check_arrays(const catalogue::Overload& overload, std::size_t calls,
                  std::span<const std::span<std::byte>> arrays, std::span<std::byte> result);

} // namespace bif::device
