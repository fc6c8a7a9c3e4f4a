// Intel's CPU runtime, with a fault planted between it and the checks.
#pragma once

#include "tools/core/support/error.h"
#include "tools/device/devices.h"

#include <functional>

namespace bif::conform {

/// One run of a kernel, which has not yet happened.
struct PendingRun {
  const catalogue::Overload& overload;
  std::size_t calls;
  std::span<const std::span<std::byte>> arrays;
  std::span<std::byte> result;
  std::function<void()> start; ///< Makes the real calls.
};

/// Takes the place of each run. With an empty one, every build fails.
using Fault = std::function<void(const PendingRun&)>;

class FaultyExecutor final : public device::Executor {
public:
  explicit FaultyExecutor(Fault fault) : fault_(std::move(fault)) {}

  [[nodiscard]] const device::DeviceInfo& info() const override { return real_->info(); }

  [[nodiscard]] bool supports(const catalogue::Overload& overload,
                              const device::Variant& variant) const override {
    return real_->supports(overload, variant);
  }

  std::unique_ptr<device::Batch> load(std::span<const catalogue::Overload* const> overloads,
                                      const device::Variant& variant) override {
    if (!fault_) {
      throw Error("the compiler crashed");
    }
    auto batch = std::make_unique<FaultyBatch>();
    batch->real = real_->load(overloads, variant);
    batch->overloads.assign(overloads.begin(), overloads.end());
    batch->fault = fault_;
    return batch;
  }

private:
  struct FaultyBatch final : device::Batch {
    void run(std::size_t index, std::size_t calls, std::span<const std::span<std::byte>> arrays,
             std::span<std::byte> result) override {
      fault({*overloads[index], calls, arrays, result,
             [&] { real->run(index, calls, arrays, result); }});
    }

    std::unique_ptr<Batch> real;
    std::vector<const catalogue::Overload*> overloads;
    Fault fault;
  };

  std::unique_ptr<Executor> real_ = device::open_executor("intel-cpu");
  Fault fault_;
};

} // namespace bif::conform
