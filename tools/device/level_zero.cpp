// The Level Zero back end.
#include "tools/core/support/error.h"
#include "tools/device/level_zero_api.h"

#include <chrono>
#include <cstring>
#include <functional>
#include <mutex>

namespace bif::device {
namespace {

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, std::function<void(Handle)>>;

const char* meaning(ze_result_t status) {
  switch (status) {
  case ZE_RESULT_ERROR_DEVICE_LOST:
    return "the device was lost";
  case ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY:
  case ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY:
    return "out of memory";
  case ZE_RESULT_ERROR_UNSUPPORTED_SIZE:
    return "the array is empty, or too large for the device";
  case ZE_RESULT_ERROR_INVALID_KERNEL_NAME:
    return "the module has no such kernel";
  case ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX:
  case ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE:
    return "the arguments do not fit the kernel";
  case ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION:
    return "the group size does not fit the kernel";
  default:
    return "the driver refused";
  }
}

/// What a device and its programs share. Work goes to queue group 0, which computes.
struct Session {
  Session(ze_driver_handle_t driver, ze_device_handle_t handle, DeviceInfo described)
      : device(handle), info(std::move(described)) {
    const auto context_kind = ze_structure<ze_context_desc_t>(ZE_STRUCTURE_TYPE_CONTEXT_DESC);
    context = create("opening it", BIF_ZE(zeContextCreate), BIF_ZE(zeContextDestroy), driver,
                     &context_kind);
    const auto queue_kind =
        ze_structure<ze_command_queue_desc_t>(ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC);
    queue = create("opening it", BIF_ZE(zeCommandQueueCreate), BIF_ZE(zeCommandQueueDestroy),
                   context.get(), device, &queue_kind);
  }

  void check(std::string_view action, ze_result_t status) const {
    if (status != ZE_RESULT_SUCCESS) {
      throw Error("{}: {}: {} (Level Zero error {:#x})", info.id, action, meaning(status),
                  static_cast<unsigned>(status));
    }
  }

  /// Calls a function that returns a handle through its last parameter.
  template <class Handle>
  Owned<Handle> create(std::string_view action, auto function, ze_result_t (*destroy)(Handle),
                       auto... arguments) const {
    Handle handle = nullptr;
    check(action, function(arguments..., &handle));
    return {handle, destroy};
  }

  [[nodiscard]] Owned<void*> allocate(std::string_view action, std::size_t size) const {
    constexpr std::size_t alignment = 128; // Of double16.
    const auto on_device =
        ze_structure<ze_device_mem_alloc_desc_t>(ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC);
    const auto on_host =
        ze_structure<ze_host_mem_alloc_desc_t>(ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC);
    void* memory = nullptr;
    check(action, BIF_ZE(zeMemAllocShared)(context.get(), &on_device, &on_host, size, alignment,
                                           device, &memory));
    return {memory, [this](void* address) { BIF_ZE(zeMemFree)(context.get(), address); }};
  }

  ze_device_handle_t device;
  DeviceInfo info;
  Owned<ze_context_handle_t> context;
  Owned<ze_command_queue_handle_t> queue;
  std::mutex running;
};

class LevelZeroProgram final : public Program {
public:
  LevelZeroProgram(std::shared_ptr<Session> session, Owned<ze_module_handle_t> module)
      : session_(std::move(session)), module_(std::move(module)) {}

  std::vector<double> run(const Launch& launch) override {
    const std::scoped_lock lock(session_->running);
    const std::string action = "running " + launch.kernel;
    auto named = ze_structure<ze_kernel_desc_t>(ZE_STRUCTURE_TYPE_KERNEL_DESC);
    named.pKernelName = launch.kernel.c_str();
    const auto kernel = session_->create(action, BIF_ZE(zeKernelCreate), BIF_ZE(zeKernelDestroy),
                                         module_.get(), &named);
    std::vector<Owned<void*>> arrays;
    arrays.reserve(launch.arguments.size());
    for (const Argument& argument : launch.arguments) {
      arrays.push_back(bind(action, kernel.get(), arrays.size(), argument));
    }
    const auto commands = record(action, kernel.get(), launch);
    std::vector<double> seconds(launch.repeats);
    for (double& time : seconds) {
      time = execute(action, commands.get());
    }
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      if (const Argument& argument = launch.arguments[i]; argument.kind == Argument::Kind::in_out) {
        std::memcpy(argument.data, arrays[i].get(), argument.size);
      }
    }
    return seconds;
  }

private:
  Owned<void*> bind(std::string_view action, ze_kernel_handle_t kernel, std::uint32_t index,
                    const Argument& argument) const {
    const auto set = BIF_ZE(zeKernelSetArgumentValue);
    if (argument.kind == Argument::Kind::value) {
      session_->check(action, set(kernel, index, argument.size, argument.data));
      return nullptr;
    }
    Owned<void*> array = session_->allocate(action, argument.size);
    void* address = array.get();
    if (argument.data != nullptr) {
      std::memcpy(address, argument.data, argument.size);
    }
    session_->check(action, set(kernel, index, sizeof address, static_cast<void*>(&address)));
    return array;
  }

  Owned<ze_command_list_handle_t> record(std::string_view action, ze_kernel_handle_t kernel,
                                         const Launch& launch) const {
    const Session& s = *session_;
    if (launch.items > UINT32_MAX ||
        (launch.group_size != 0 && launch.items % launch.group_size != 0)) {
      s.check(action, ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION);
    }
    const auto items = static_cast<std::uint32_t>(launch.items);
    auto size = static_cast<std::uint32_t>(launch.group_size);
    if (std::uint32_t y = 1, z = 1; size == 0) {
      s.check(action, BIF_ZE(zeKernelSuggestGroupSize)(kernel, items, 1, 1, &size, &y, &z));
    }
    s.check(action, BIF_ZE(zeKernelSetGroupSize)(kernel, size, 1, 1));

    const auto kind = ze_structure<ze_command_list_desc_t>(ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC);
    auto commands = s.create(action, BIF_ZE(zeCommandListCreate), BIF_ZE(zeCommandListDestroy),
                             s.context.get(), s.device, &kind);
    const ze_group_count_t groups = {items / size, 1, 1};
    s.check(action, BIF_ZE(zeCommandListAppendLaunchKernel)(commands.get(), kernel, &groups,
                                                            nullptr, 0, nullptr));
    s.check(action, BIF_ZE(zeCommandListClose)(commands.get()));
    return commands;
  }

  /// Timed on the host, from submission to completion.
  double execute(std::string_view action, ze_command_list_handle_t commands) const {
    const Session& s = *session_;
    const auto submit = BIF_ZE(zeCommandQueueExecuteCommandLists);
    const auto wait = BIF_ZE(zeCommandQueueSynchronize);
    const auto start = std::chrono::steady_clock::now();
    s.check(action, submit(s.queue.get(), 1, &commands, nullptr));
    s.check(action, wait(s.queue.get(), UINT64_MAX));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  std::shared_ptr<Session> session_;
  Owned<ze_module_handle_t> module_;
};

std::string take_text(ze_module_build_log_handle_t log) {
  if (log == nullptr) {
    return {};
  }
  const Owned<ze_module_build_log_handle_t> owner(log, BIF_ZE(zeModuleBuildLogDestroy));
  std::size_t size = 0;
  BIF_ZE(zeModuleBuildLogGetString)(log, &size, nullptr);
  std::string text(size + 1, '\0');
  BIF_ZE(zeModuleBuildLogGetString)(log, &size, text.data());
  text.erase(text.find('\0'));
  return text;
}

class LevelZeroDevice final : public Device {
public:
  explicit LevelZeroDevice(std::shared_ptr<Session> session) : session_(std::move(session)) {}

  [[nodiscard]] const DeviceInfo& info() const override { return session_->info; }

  std::unique_ptr<Program> build(const Module& module) override {
    if (module.format != Module::Format::spirv) {
      throw Error("{}: Level Zero takes only SPIR-V", info().id);
    }
    auto input = ze_structure<ze_module_desc_t>(ZE_STRUCTURE_TYPE_MODULE_DESC);
    input.format = ZE_MODULE_FORMAT_IL_SPIRV;
    input.inputSize = module.contents.size();
    input.pInputModule = reinterpret_cast<const std::uint8_t*>(module.contents.data());
    input.pBuildFlags = module.build_options.c_str();
    ze_module_handle_t handle = nullptr;
    ze_module_build_log_handle_t log = nullptr;
    const ze_result_t status =
        BIF_ZE(zeModuleCreate)(session_->context.get(), session_->device, &input, &handle, &log);
    Owned<ze_module_handle_t> built(handle, BIF_ZE(zeModuleDestroy));
    const std::string text = take_text(log);
    if (status == ZE_RESULT_ERROR_MODULE_BUILD_FAILURE) {
      throw Error("{}: the driver could not build the module:\n{}", info().id, text);
    }
    session_->check("building the module", status);
    return std::make_unique<LevelZeroProgram>(session_, std::move(built));
  }

private:
  std::shared_ptr<Session> session_;
};

} // namespace

std::unique_ptr<Device> open_level_zero_device(ze_driver_handle_t driver, ze_device_handle_t device,
                                               const DeviceInfo& info) {
  return std::make_unique<LevelZeroDevice>(std::make_shared<Session>(driver, device, info));
}

} // namespace bif::device
