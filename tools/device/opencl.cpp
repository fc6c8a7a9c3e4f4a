// The OpenCL back end.
#include "tools/core/support/error.h"
#include "tools/device/opencl_api.h"

#include <mutex>

namespace bif::device {
namespace {

template <auto release>
struct Releaser {
  void operator()(auto* object) const { (api(object).*release)(object); }
};

template <class Pointer, auto release>
using Owned = std::unique_ptr<std::remove_pointer_t<Pointer>, Releaser<release>>;

using ContextHandle = Owned<cl_context, &cl_icd_dispatch::clReleaseContext>;
using QueueHandle = Owned<cl_command_queue, &cl_icd_dispatch::clReleaseCommandQueue>;
using ProgramHandle = Owned<cl_program, &cl_icd_dispatch::clReleaseProgram>;
using KernelHandle = Owned<cl_kernel, &cl_icd_dispatch::clReleaseKernel>;
using BufferHandle = Owned<cl_mem, &cl_icd_dispatch::clReleaseMemObject>;
using EventHandle = Owned<cl_event, &cl_icd_dispatch::clReleaseEvent>;

const char* meaning(cl_int status) {
  switch (status) {
  case CL_DEVICE_NOT_AVAILABLE:
    return "the device is not available";
  case CL_MEM_OBJECT_ALLOCATION_FAILURE:
  case CL_OUT_OF_HOST_MEMORY:
    return "out of memory";
  case CL_OUT_OF_RESOURCES:
    return "out of resources";
  case CL_INVALID_BUFFER_SIZE:
    return "the array is empty, or too large for the device";
  case CL_INVALID_KERNEL_NAME:
    return "the module has no such kernel";
  case CL_INVALID_ARG_INDEX:
  case CL_INVALID_ARG_SIZE:
  case CL_INVALID_KERNEL_ARGS:
    return "the arguments do not fit the kernel";
  case CL_INVALID_WORK_GROUP_SIZE:
    return "the group size does not fit the kernel";
  default:
    return "the driver refused";
  }
}

/// What a device and its programs share.
struct Session {
  Session(cl_device_id id, DeviceInfo described)
      : device(id), info(std::move(described)), cl(api(id)) {
    context.reset(create("opening it", cl.clCreateContext, nullptr, 1, &device, nullptr, nullptr));
    const cl_queue_properties properties[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    queue.reset(create("opening it", cl.clCreateCommandQueueWithProperties, context.get(), device,
                       properties));
  }

  void check(std::string_view action, cl_int status) const {
    if (status != CL_SUCCESS) {
      throw Error("{}: {}: {} (OpenCL error {})", info.id, action, meaning(status), status);
    }
  }

  /// Calls a function that reports its status through its last parameter.
  template <class Result, class... Parameters>
  Result create(std::string_view action, Result (*function)(Parameters...),
                auto... arguments) const {
    cl_int status = CL_SUCCESS;
    Result result = function(arguments..., &status);
    check(action, status);
    return result;
  }

  cl_device_id device;
  DeviceInfo info;
  const cl_icd_dispatch& cl;
  ContextHandle context;
  QueueHandle queue;
  std::mutex running;
};

class OpenClProgram final : public Program {
public:
  OpenClProgram(std::shared_ptr<Session> session, ProgramHandle program)
      : session_(std::move(session)), program_(std::move(program)) {}

  std::vector<double> run(const Launch& launch) override {
    const std::scoped_lock lock(session_->running);
    const std::string action = "running " + launch.kernel;
    const KernelHandle kernel(session_->create(action, session_->cl.clCreateKernel, program_.get(),
                                               launch.kernel.c_str()));
    std::vector<BufferHandle> buffers;
    buffers.reserve(launch.arguments.size());
    for (const Argument& argument : launch.arguments) {
      buffers.push_back(bind(action, kernel.get(), buffers.size(), argument));
    }
    std::vector<double> seconds(launch.repeats);
    for (double& time : seconds) {
      time = run_once(action, kernel.get(), launch);
    }
    for (std::size_t i = 0; i < buffers.size(); ++i) {
      // Where the buffer is the caller's array, this copies nothing.
      if (const Argument& argument = launch.arguments[i]; argument.kind == Argument::Kind::in_out) {
        session_->check(action, session_->cl.clEnqueueReadBuffer(
                                    session_->queue.get(), buffers[i].get(), CL_TRUE, 0,
                                    argument.size, argument.data, 0, nullptr, nullptr));
      }
    }
    return seconds;
  }

private:
  BufferHandle bind(std::string_view action, cl_kernel kernel, cl_uint index,
                    const Argument& argument) const {
    const Session& s = *session_;
    if (argument.kind == Argument::Kind::value) {
      s.check(action, s.cl.clSetKernelArg(kernel, index, argument.size, argument.data));
      return nullptr;
    }
    cl_mem_flags flags =
        argument.kind == Argument::Kind::input ? CL_MEM_READ_ONLY : CL_MEM_READ_WRITE;
    if (argument.data != nullptr) {
      // PoCL takes any address as it is, and a kernel may rely on a buffer's alignment.
      const bool is_aligned = reinterpret_cast<std::uintptr_t>(argument.data) % 128 == 0;
      flags |= !s.info.is_gpu && is_aligned ? CL_MEM_USE_HOST_PTR : CL_MEM_COPY_HOST_PTR;
    }
    BufferHandle buffer(s.create(action, s.cl.clCreateBuffer, s.context.get(), flags, argument.size,
                                 argument.data));
    cl_mem handle = buffer.get();
    s.check(action,
            s.cl.clSetKernelArg(kernel, index, sizeof(cl_mem), static_cast<void*>(&handle)));
    return buffer;
  }

  double run_once(std::string_view action, cl_kernel kernel, const Launch& launch) const {
    const Session& s = *session_;
    cl_event event = nullptr;
    s.check(action, s.cl.clEnqueueNDRangeKernel(
                        s.queue.get(), kernel, 1, nullptr, &launch.items,
                        launch.group_size != 0 ? &launch.group_size : nullptr, 0, nullptr, &event));
    const EventHandle owner(event);
    s.check(action, s.cl.clWaitForEvents(1, &event));
    const auto nanoseconds = [&](cl_profiling_info moment) {
      cl_ulong time = 0;
      s.check(action, s.cl.clGetEventProfilingInfo(event, moment, sizeof time, &time, nullptr));
      return time;
    };
    return 1e-9 * static_cast<double>(nanoseconds(CL_PROFILING_COMMAND_END) -
                                      nanoseconds(CL_PROFILING_COMMAND_START));
  }

  std::shared_ptr<Session> session_;
  ProgramHandle program_;
};

class OpenClDevice final : public Device {
public:
  OpenClDevice(cl_device_id device, const DeviceInfo& info)
      : session_(std::make_shared<Session>(device, info)) {}

  [[nodiscard]] const DeviceInfo& info() const override { return session_->info; }

  std::unique_ptr<Program> build(const Module& module) override {
    const Session& s = *session_;
    ProgramHandle program(load(module));
    const cl_int status = s.cl.clBuildProgram(program.get(), 1, &s.device,
                                              module.build_options.c_str(), nullptr, nullptr);
    if (status != CL_SUCCESS) {
      throw Error("{}: the driver could not build the module (OpenCL error {}):\n{}", s.info.id,
                  status,
                  query_text(s.cl.clGetProgramBuildInfo, program.get(), s.device,
                             cl_program_build_info{CL_PROGRAM_BUILD_LOG}));
    }
    return std::make_unique<OpenClProgram>(session_, std::move(program));
  }

private:
  [[nodiscard]] cl_program load(const Module& module) const {
    const Session& s = *session_;
    const std::string_view action = "loading the module";
    const char* text = module.contents.c_str();
    const std::size_t size = module.contents.size();
    if (module.format == Module::Format::source) {
      return s.create(action, s.cl.clCreateProgramWithSource, s.context.get(), 1, &text, &size);
    }
    if (module.format == Module::Format::ptx) {
      const auto* binary = reinterpret_cast<const unsigned char*>(text);
      return s.create(action, s.cl.clCreateProgramWithBinary, s.context.get(), 1, &s.device, &size,
                      &binary, nullptr);
    }
    if (!s.info.takes_spirv) {
      throw Error("{}: this device takes no SPIR-V", s.info.id);
    }
    return s.create(action, s.cl.clCreateProgramWithIL, s.context.get(), text, size);
  }

  std::shared_ptr<Session> session_;
};

} // namespace

std::unique_ptr<Device> open_opencl_device(cl_device_id device, const DeviceInfo& info) {
  return std::make_unique<OpenClDevice>(device, info);
}

} // namespace bif::device
