// The test driver's modules, kernels and queues.
#include "tests/device/level_zero/driver_objects.h"

#include <cstring>
#include <numeric>
#include <stdexcept>
#include <utility>

using namespace bif::test;
using namespace bif::device;

namespace {

/// An argument is an array if its bytes are the address of an allocation.
void run(KernelState& kernel) {
  const auto& allocations = kernel.module->context->allocations;
  Launch launch = {kernel.name, kernel.groups * kernel.group_size, {}, kernel.group_size};
  for (std::string& bytes : kernel.arguments) {
    void* address = nullptr;
    if (bytes.size() == sizeof address) {
      std::memcpy(static_cast<void*>(&address), bytes.data(), sizeof address);
    }
    launch.arguments.push_back(
        allocations.contains(address)
            ? Argument{Argument::Kind::in_out, address, allocations.at(address)}
            : Argument{Argument::Kind::value, bytes.data(), bytes.size()});
  }
  kernel.module->program->run(launch);
}

} // namespace

TABLE(Module, module) {
  table->pfnCreate = [](ze_context_handle_t context, ze_device_handle_t,
                        const ze_module_desc_t* input, ze_module_handle_t* module,
                        ze_module_build_log_handle_t* log) {
    *log = new _ze_module_build_log_handle_t;
    try {
      if (has_fault("build")) {
        throw std::runtime_error("the test driver was told to fail");
      }
      auto program = context->cpu->build(
          {Module::Format::spirv,
           {reinterpret_cast<const char*>(input->pInputModule), input->inputSize},
           input->pBuildFlags});
      *module = new _ze_module_handle_t;
      (*module)->context = context;
      (*module)->program = std::move(program);
      return ZE_RESULT_SUCCESS;
    } catch (const std::exception& error) {
      (*log)->text = error.what();
      return ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
    }
  };
  table->pfnDestroy = destroy;
  return ZE_RESULT_SUCCESS;
}

TABLE(ModuleBuildLog, module_build_log) {
  table->pfnGetString = [](ze_module_build_log_handle_t log, std::size_t* size, char* text) {
    if (text != nullptr) {
      std::strncpy(text, log->text.c_str(), *size);
    }
    *size = log->text.size() + 1;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnDestroy = destroy;
  return ZE_RESULT_SUCCESS;
}

TABLE(Kernel, kernel) {
  table->pfnCreate = [](ze_module_handle_t module, const ze_kernel_desc_t* named,
                        ze_kernel_handle_t* kernel) {
    *kernel = new _ze_kernel_handle_t;
    (*kernel)->module = module;
    (*kernel)->name = named->pKernelName;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnSetArgumentValue = [](ze_kernel_handle_t kernel, std::uint32_t index, std::size_t size,
                                  const void* value) {
    kernel->arguments.resize(std::max<std::size_t>(kernel->arguments.size(), index + 1));
    kernel->arguments[index].assign(static_cast<const char*>(value), size);
    return ZE_RESULT_SUCCESS;
  };
  table->pfnSuggestGroupSize = [](ze_kernel_handle_t, std::uint32_t items, auto, auto, auto* x,
                                  auto* y, auto* z) {
    *x = std::gcd(items, 256U);
    *y = *z = 1;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnSetGroupSize = [](ze_kernel_handle_t kernel, std::uint32_t size, auto, auto) {
    kernel->group_size = size;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnDestroy = destroy;
  return ZE_RESULT_SUCCESS;
}

TABLE(CommandList, command_list) {
  table->pfnCreate = [](auto*, auto*, auto*, ze_command_list_handle_t* list) {
    *list = new _ze_command_list_handle_t;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnAppendLaunchKernel = [](ze_command_list_handle_t list, ze_kernel_handle_t kernel,
                                    const ze_group_count_t* groups, auto*, auto, auto*) {
    list->launches.emplace_back(*kernel).groups = groups->groupCountX;
    return list->is_closed ? ZE_RESULT_ERROR_INVALID_ARGUMENT : ZE_RESULT_SUCCESS;
  };
  table->pfnClose = [](ze_command_list_handle_t list) {
    list->is_closed = true;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnDestroy = destroy;
  return ZE_RESULT_SUCCESS;
}

TABLE(CommandQueue, command_queue) {
  table->pfnCreate = [](auto*, auto*, auto*, ze_command_queue_handle_t* queue) {
    *queue = new _ze_command_queue_handle_t;
    return ZE_RESULT_SUCCESS;
  };
  table->pfnExecuteCommandLists = [](ze_command_queue_handle_t queue, std::uint32_t count,
                                     ze_command_list_handle_t* lists, auto*) {
    for (ze_command_list_handle_t list : std::span(lists, count)) {
      if (!list->is_closed) {
        return ZE_RESULT_ERROR_INVALID_ARGUMENT;
      }
      queue->pending.insert(queue->pending.end(), list->launches.begin(), list->launches.end());
    }
    return ZE_RESULT_SUCCESS;
  };
  table->pfnSynchronize = [](ze_command_queue_handle_t queue, std::uint64_t) {
    std::vector<KernelState> pending = std::exchange(queue->pending, {});
    if (has_fault("lost")) {
      return ZE_RESULT_ERROR_DEVICE_LOST;
    }
    try {
      for (KernelState& kernel : pending) {
        run(kernel);
      }
      return ZE_RESULT_SUCCESS;
    } catch (const std::exception&) {
      return ZE_RESULT_ERROR_UNKNOWN;
    }
  };
  table->pfnDestroy = destroy;
  return ZE_RESULT_SUCCESS;
}
