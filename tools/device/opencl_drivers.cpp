// Finds the OpenCL drivers and describes their devices.
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"
#include "tools/device/backends.h"
#include "tools/device/opencl_api.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>

namespace bif::device {
namespace {

namespace fs = std::filesystem;

/// The libraries that one .icd file names, or all those of a folder, in the order of their names.
std::vector<std::string> registered_in(const fs::path& place) {
  std::error_code no_folder;
  std::set<fs::path> files(fs::directory_iterator(place, no_folder), {});
  if (no_folder) {
    files.insert(place);
  }
  std::vector<std::string> libraries;
  for (const fs::path& file : files) {
    if (file.extension() == ".icd" && fs::is_regular_file(file)) {
      const std::string text = read_file(file);
      libraries.push_back(text.substr(0, text.find_first_of("\r\n")));
    }
  }
  return libraries;
}

/// Drivers that bring different releases of clang, as PoCL and Mesa do, share some of its static
/// objects, and crash when each destroys them. So a process with several drivers exits before that.
void guard_exit(const void* driver) {
  static const void* const first = driver;
  if (driver != first) {
    on_exit(
        [](int status, void*) {
          std::fflush(nullptr);
          std::_Exit(status);
        },
        nullptr);
  }
}

/// Drivers are never unloaded: they own threads.
std::vector<cl_platform_id> load_platforms(const std::string& driver) {
  void* library = dlopen(driver.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (library == nullptr) {
    return {};
  }
  guard_exit(library);
  const auto find =
      reinterpret_cast<void* (*)(const char*)>(dlsym(library, "clGetExtensionFunctionAddress"));
  const auto list = reinterpret_cast<decltype(&clGetPlatformIDs)>(
      find != nullptr ? find("clIcdGetPlatformIDsKHR") : nullptr);
  cl_uint count = 0;
  if (list == nullptr || list(0, nullptr, &count) != CL_SUCCESS || count == 0) {
    return {};
  }
  std::vector<cl_platform_id> platforms(count);
  list(count, platforms.data(), nullptr);
  return platforms;
}

std::vector<cl_device_id> devices_of(cl_platform_id platform) {
  const auto list = api(platform).clGetDeviceIDs;
  cl_uint count = 0;
  if (list(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS || count == 0) {
    return {};
  }
  std::vector<cl_device_id> devices(count);
  list(platform, CL_DEVICE_TYPE_ALL, count, devices.data(), nullptr);
  return devices;
}

/// 0 if the device does not know the query.
template <class T>
T query(cl_device_id device, cl_device_info key) {
  T value = 0;
  api(device).clGetDeviceInfo(device, key, sizeof value, &value, nullptr);
  return value;
}

std::string id_of(std::string_view platform, bool is_gpu) {
  if (platform.starts_with("Intel")) {
    return is_gpu ? "intel-gpu" : "intel-cpu";
  }
  if (platform.starts_with("NVIDIA")) {
    return "nvidia";
  }
  return platform == "Portable Computing Language" ? "pocl" : "opencl";
}

DeviceInfo describe(cl_platform_id platform, cl_device_id device) {
  const auto text = [device](cl_device_info key) {
    return query_text(api(device).clGetDeviceInfo, device, key);
  };
  const std::string vendor =
      query_text(api(platform).clGetPlatformInfo, platform, cl_platform_info{CL_PLATFORM_NAME});
  const std::string extensions = text(CL_DEVICE_EXTENSIONS);
  const auto supported = [&](std::string_view extension, cl_device_info key) {
    const bool has = extensions.find(extension) != std::string::npos;
    return support(has, has && (query<cl_device_fp_config>(device, key) & CL_FP_DENORM) != 0);
  };

  DeviceInfo info;
  info.is_gpu = (query<cl_device_type>(device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0;
  info.id = id_of(vendor, info.is_gpu);
  info.name = text(CL_DEVICE_NAME);
  info.api = "opencl";
  info.driver = vendor + " " + text(CL_DRIVER_VERSION);
  info.floats = {{catalogue::Scalar::f16, supported("cl_khr_fp16", CL_DEVICE_HALF_FP_CONFIG)},
                 {catalogue::Scalar::f32, supported("", CL_DEVICE_SINGLE_FP_CONFIG)},
                 {catalogue::Scalar::f64, supported("cl_khr_fp64", CL_DEVICE_DOUBLE_FP_CONFIG)}};
  info.has_generic_space = query<cl_bool>(device, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT) != 0;
  info.takes_spirv = text(CL_DEVICE_IL_VERSION).find("SPIR-V") != std::string::npos;
  if (info.id == "intel-gpu") {
    info.target = Target::intel_gpu;
  } else if (info.id == "nvidia") {
    // PTX has half, although this driver's OpenCL C does not.
    info.target = Target::nvptx;
    info.floats[catalogue::Scalar::f16] = Support::keeps_subnormals;
    info.has_generic_space = false;
  }
  return info;
}

} // namespace

std::vector<std::string> opencl_drivers() {
  std::vector<std::string> drivers;
  const auto add = [&drivers](const std::string& library) {
    if (!library.empty() && std::ranges::find(drivers, library) == drivers.end()) {
      drivers.push_back(library);
    }
  };
  if (const char* names = std::getenv("OCL_ICD_FILENAMES")) {
    std::ranges::for_each(split(names, ":"), add);
  }
  if (const char* place = std::getenv("OCL_ICD_VENDORS")) {
    std::ranges::for_each(registered_in(place), add);
  } else {
    std::ranges::for_each(registered_in(BIF_OPENCL_VENDORS), add);
    std::ranges::for_each(registered_in("/etc/OpenCL/vendors"), add);
  }
  return drivers;
}

std::vector<Candidate> opencl_devices(const std::string& driver) {
  std::vector<Candidate> found;
  for (cl_platform_id platform : load_platforms(driver)) {
    for (cl_device_id device : devices_of(platform)) {
      found.push_back({describe(platform, device), [device](const DeviceInfo& info) {
                         return open_opencl_device(device, info);
                       }});
    }
  }
  return found;
}

} // namespace bif::device
