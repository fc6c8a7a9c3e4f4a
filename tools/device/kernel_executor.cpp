// The Executor of every real device.
#include "tools/device/backends.h"
#include "tools/device/callee.h"
#include "tools/device/modules.h"
#include "tools/device/test_kernels.h"
#include "tools/support/error.h"

#include <set>

namespace bif::device {
namespace {

using catalogue::Overload;

class KernelBatch final : public Batch {
public:
  KernelBatch(std::span<const Overload* const> overloads, std::unique_ptr<Program> program)
      : overloads_(overloads.begin(), overloads.end()), program_(std::move(program)) {}

  void run(std::size_t index, std::size_t calls, std::span<const std::span<std::byte>> arrays,
           std::span<std::byte> result) override {
    const Overload& overload = *overloads_.at(index);
    check_arrays(overload, calls, arrays, result);
    if (const auto count = static_cast<std::uint32_t>(calls); count > 0) {
      program_->run(test_launch(overload, count, arrays, result));
    }
  }

private:
  std::vector<const Overload*> overloads_;
  std::unique_ptr<Program> program_;
};

class KernelExecutor final : public Executor {
public:
  explicit KernelExecutor(std::unique_ptr<Device> device) : device_(std::move(device)) {}

  [[nodiscard]] const DeviceInfo& info() const override { return device_->info(); }

  [[nodiscard]] bool supports(const Overload& overload, const Variant& variant) const override {
    return can_run(info(), overload, variant) && !addresses_memory(overload);
  }

  std::unique_ptr<Batch> load(std::span<const Overload* const> overloads,
                              const Variant& variant) override {
    const std::set unique(overloads.begin(), overloads.end());
    for (const Overload* overload : unique) {
      if (!supports(*overload, variant)) {
        throw Error("{}: this device cannot run {}", info().id, overload->symbol);
      }
    }
    const Module module = test_module(std::vector(unique.begin(), unique.end()),
                                      format_for(info(), variant), variant);
    return std::make_unique<KernelBatch>(overloads, device_->build(module));
  }

private:
  std::unique_ptr<Device> device_;
};

} // namespace

std::unique_ptr<Executor> make_kernel_executor(std::unique_ptr<Device> device) {
  return std::make_unique<KernelExecutor>(std::move(device));
}

} // namespace bif::device
