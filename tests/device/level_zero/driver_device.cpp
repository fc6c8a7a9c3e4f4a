// The test driver's device, contexts and memory.
#include "tests/device/level_zero/driver.h"
#include "tests/device/level_zero/driver_objects.h"
#include "tools/device/backends.h"

#include <cstdlib>
#include <cstring>

using namespace bif::test;

namespace {

template <class Handle>
ze_result_t list_one(std::uint32_t* count, Handle* handles) {
  static char object;
  *count = 1;
  if (handles != nullptr) {
    *handles = reinterpret_cast<Handle>(&object);
  }
  return ZE_RESULT_SUCCESS;
}

std::unique_ptr<bif::device::Device> open_cpu_runtime() {
  for (const std::string& driver : bif::device::opencl_drivers()) {
    for (const bif::device::Candidate& candidate : bif::device::opencl_devices(driver)) {
      if (candidate.info.id == "intel-cpu") {
        return candidate.open(candidate.info);
      }
    }
  }
  return nullptr;
}

} // namespace

bool bif::test::has_fault(std::string_view name) {
  const char* fault = std::getenv(fault_variable);
  return fault != nullptr && fault == name;
}

int bif::test::bif_test_live_objects() {
  return live_objects;
}

TABLE(Global, global) {
  table->pfnInit = [](ze_init_flags_t) { return ZE_RESULT_SUCCESS; };
  return ZE_RESULT_SUCCESS;
}

TABLE(Driver, driver) {
  table->pfnGet = list_one;
  table->pfnGetProperties = [](ze_driver_handle_t, ze_driver_properties_t* properties) {
    properties->driverVersion = 1;
    return ZE_RESULT_SUCCESS;
  };
  return ZE_RESULT_SUCCESS;
}

TABLE(Device, device) {
  table->pfnGet = [](ze_driver_handle_t, auto... list) { return list_one(list...); };
  table->pfnGetProperties = [](ze_device_handle_t, ze_device_properties_t* properties) {
    properties->type = has_fault("accelerator") ? ZE_DEVICE_TYPE_VPU : ZE_DEVICE_TYPE_GPU;
    properties->vendorId = 0x8086;
    std::strcpy(properties->name, "Test driver on the CPU runtime");
    return ZE_RESULT_SUCCESS;
  };
  table->pfnGetModuleProperties = [](ze_device_handle_t, ze_device_module_properties_t* modules) {
    const bool is_small = has_fault("small");
    modules->spirvVersionSupported = ZE_MAKE_VERSION(1, 2);
    modules->flags = ZE_DEVICE_MODULE_FLAG_FP16 | (is_small ? 0 : ZE_DEVICE_MODULE_FLAG_FP64);
    modules->fp16flags = ZE_DEVICE_FP_FLAG_DENORM;
    modules->fp32flags = modules->fp64flags = is_small ? 0 : ZE_DEVICE_FP_FLAG_DENORM;
    return ZE_RESULT_SUCCESS;
  };
  return ZE_RESULT_SUCCESS;
}

TABLE(Context, context) {
  table->pfnCreate = [](ze_driver_handle_t, const ze_context_desc_t*,
                        ze_context_handle_t* context) {
    auto cpu = open_cpu_runtime();
    if (!cpu || has_fault("context")) {
      return ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
    }
    *context = new _ze_context_handle_t;
    (*context)->cpu = std::move(cpu);
    return ZE_RESULT_SUCCESS;
  };
  table->pfnDestroy = destroy;
  return ZE_RESULT_SUCCESS;
}

TABLE(Mem, mem) {
  table->pfnAllocShared = [](ze_context_handle_t context, auto*, auto*, std::size_t size,
                             std::size_t alignment, ze_device_handle_t, void** memory) {
    if (has_fault("allocation") && !context->allocations.empty()) {
      return ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    *memory = std::aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
    context->allocations[*memory] = size;
    ++live_objects;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnFree = [](ze_context_handle_t context, void* memory) {
    if (context->allocations.erase(memory) == 0) {
      return ZE_RESULT_ERROR_INVALID_ARGUMENT;
    }
    std::free(memory);
    --live_objects;
    return ZE_RESULT_SUCCESS;
  };
  return ZE_RESULT_SUCCESS;
}
