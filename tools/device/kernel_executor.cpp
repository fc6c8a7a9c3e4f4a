// The Executor of every device that runs kernels.
#include "tools/core/support/error.h"
#include "tools/device/backends.h"
#include "tools/device/callee.h"
#include "tools/device/modules.h"
#include "tools/device/test_kernels.h"

#include <algorithm>
#include <map>

namespace bif::device {
namespace {

using catalogue::Overload;

struct Kernel {
  const Overload* overload;
  std::shared_ptr<Program> program;
};

class KernelBatch final : public Batch {
public:
  explicit KernelBatch(std::vector<Kernel> kernels) : kernels_(std::move(kernels)) {}

  void run(std::size_t index, std::size_t calls, std::span<const std::span<std::byte>> arrays,
           std::span<std::byte> result) override {
    const Kernel& kernel = kernels_.at(index);
    check_arrays(*kernel.overload, calls, arrays, result);
    if (const auto count = static_cast<std::uint32_t>(calls); count > 0) {
      Launch launch = test_launch(*kernel.overload, count, arrays, result);
      launch.model = model_;
      kernel.program->run(launch);
    }
  }

  void set_model(const ErrorModel& model) override { model_ = model; }

  std::vector<host::Approximation>
  sensitive_to(std::size_t index, std::size_t /*calls*/,
               std::span<const std::span<std::byte>> /*arrays*/) override {
    const Kernel& kernel = kernels_.at(index);
    return kernel.program->approximations(kernel_name(*kernel.overload));
  }

private:
  std::vector<Kernel> kernels_;
  ErrorModel model_;
};

class KernelExecutor final : public Executor {
public:
  explicit KernelExecutor(std::unique_ptr<Device> device) : device_(std::move(device)) {}

  [[nodiscard]] const DeviceInfo& info() const override { return device_->info(); }

  [[nodiscard]] bool supports(const Overload& overload, const Variant& variant) const override {
    return can_run(info(), overload, variant);
  }

  std::unique_ptr<Batch> load(std::span<const Overload* const> overloads,
                              const Variant& variant) override {
    const Module::Format format = format_for(info(), variant);
    std::vector<const Overload*> distinct;
    for (const Overload* overload : overloads) {
      if (!supports(*overload, variant)) {
        throw Error("{}: this device cannot run {}", info().id, overload->symbol);
      }
      if (std::ranges::find(distinct, overload) == distinct.end()) {
        distinct.push_back(overload);
      }
    }
    // PTX comes in a module for each function. Otherwise one module holds the whole batch.
    const bool is_ptx = format == Module::Format::ptx;
    std::map<const catalogue::Function*, std::shared_ptr<Program>> programs;
    std::vector<Kernel> kernels;
    for (const Overload* overload : overloads) {
      std::shared_ptr<Program>& program = programs[is_ptx ? overload->function : nullptr];
      if (!program) {
        program = build(is_ptx ? ptx_overloads(*overload->function) : distinct, format, variant);
      }
      kernels.push_back({overload, program});
    }
    return std::make_unique<KernelBatch>(std::move(kernels));
  }

private:
  std::unique_ptr<Program> build(std::span<const Overload* const> overloads, Module::Format format,
                                 Variant variant) {
    variant.options.link_primitives = true;
    variant.options.accuracy = Accuracy::la; // Each overload names its own tier.
    return device_->build(make_module(format, test_source(overloads, format), variant));
  }

  std::unique_ptr<Device> device_;
};

} // namespace

std::unique_ptr<Executor> make_kernel_executor(std::unique_ptr<Device> device) {
  return std::make_unique<KernelExecutor>(std::move(device));
}

} // namespace bif::device
