// Calls into an OpenCL driver through the dispatch table that begins each of its objects
// (cl_khr_icd). No loader stands between, because a loader reads a single folder of drivers and
// starts all of them, where we want several folders and only the driver that is asked for.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300

#include "tools/device/device.h"

#include <CL/cl_icd.h>

#include <string_view>

namespace bif::device {

template <class Object>
const cl_icd_dispatch& api(Object* object) {
  return **reinterpret_cast<const cl_icd_dispatch* const*>(object);
}

/// The answer of a clGet*Info function that gives text; empty if it has none.
template <class Query, class... Keys>
std::string query_text(Query query, Keys... keys) {
  std::size_t size = 0;
  if (query(keys..., 0, nullptr, &size) != CL_SUCCESS) {
    return {};
  }
  std::string text(size, '\0');
  query(keys..., size, text.data(), nullptr);
  text.erase(text.find_last_not_of(std::string_view(" \n\0", 3)) + 1);
  return text;
}

std::unique_ptr<Device> open_opencl_device(cl_device_id device, const DeviceInfo& info);

} // namespace bif::device
