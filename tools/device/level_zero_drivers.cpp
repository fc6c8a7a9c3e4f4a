// Finds the Level Zero drivers and describes their devices.
#include "tools/device/backends.h"
#include "tools/device/level_zero_api.h"

#include <dlfcn.h>
#include <fmt/format.h>

namespace bif::device {
namespace {

constexpr std::uint32_t intel_vendor_id = 0x8086;

template <class Handle, class List, class... Parent>
std::vector<Handle> handles(List list, Parent... parent) {
  std::uint32_t count = 0;
  if (list(parent..., &count, nullptr) != ZE_RESULT_SUCCESS || count == 0) {
    return {};
  }
  std::vector<Handle> found(count);
  list(parent..., &count, found.data());
  return found;
}

DeviceInfo describe(ze_driver_handle_t driver, ze_device_handle_t device) {
  auto software = ze_structure<ze_driver_properties_t>(ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES);
  auto hardware = ze_structure<ze_device_properties_t>(ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES);
  auto modules =
      ze_structure<ze_device_module_properties_t>(ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES);
  BIF_ZE(zeDriverGetProperties)(driver, &software);
  BIF_ZE(zeDeviceGetProperties)(device, &hardware);
  BIF_ZE(zeDeviceGetModuleProperties)(device, &modules);

  const auto supported = [&](ze_device_module_flags_t needed, ze_device_fp_flags_t flags) {
    return support((modules.flags & needed) == needed, (flags & ZE_DEVICE_FP_FLAG_DENORM) != 0);
  };
  const bool is_gpu = hardware.type == ZE_DEVICE_TYPE_GPU;
  return {
      .id = "level-zero",
      .name = hardware.name,
      .api = "level-zero",
      .driver = fmt::format("Level Zero {:#x}", software.driverVersion),
      .is_gpu = is_gpu,
      .floats = {{catalogue::Scalar::f16, supported(ZE_DEVICE_MODULE_FLAG_FP16, modules.fp16flags)},
                 {catalogue::Scalar::f32, supported(0, modules.fp32flags)},
                 {catalogue::Scalar::f64,
                  supported(ZE_DEVICE_MODULE_FLAG_FP64, modules.fp64flags)}},
      .has_generic_space = true,
      .takes_spirv = modules.spirvVersionSupported != 0,
      .target =
          is_gpu && hardware.vendorId == intel_vendor_id ? Target::intel_gpu : Target::generic};
}

} // namespace

void* level_zero_function(const char* name) {
  static void* const loader = dlopen("libze_loader.so.1", RTLD_NOW | RTLD_LOCAL);
  return loader != nullptr ? dlsym(loader, name) : nullptr;
}

std::vector<Candidate> level_zero_devices() {
  const auto initialize = BIF_ZE(zeInit);
  if (initialize == nullptr || initialize(0) != ZE_RESULT_SUCCESS) {
    return {};
  }
  std::vector<Candidate> found;
  for (auto* driver : handles<ze_driver_handle_t>(BIF_ZE(zeDriverGet))) {
    for (auto* device : handles<ze_device_handle_t>(BIF_ZE(zeDeviceGet), driver)) {
      found.push_back({describe(driver, device), [driver, device](const DeviceInfo& info) {
                         return open_level_zero_device(driver, device, info);
                       }});
    }
  }
  return found;
}

} // namespace bif::device
