// The checks of tools/conform/calls pass the library, and catch a fault planted in its results.
#include "tools/conform/run.h"
#include "tools/conform/values.h"
#include "tools/device/devices.h"
#include "tools/support/error.h"

#include <gmock/gmock.h>

namespace bif::conform {
namespace {

using catalogue::Overload;
using catalogue::Scalar;
using Array = std::span<std::byte>;
using Arrays = std::span<const Array>;
using testing::HasSubstr;

/// Stands between the check and the device. `run` makes the real calls.
using Fault = std::function<void(Arrays arrays, Array result, const std::function<void()>& run)>;

class FaultyBatch final : public device::Batch {
public:
  FaultyBatch(std::unique_ptr<Batch> real, const Fault& fault)
      : real_(std::move(real)), fault_(fault) {}

  void run(std::size_t index, std::size_t calls, Arrays arrays, Array result) override {
    fault_(arrays, result, [&] { real_->run(index, calls, arrays, result); });
  }

private:
  std::unique_ptr<Batch> real_;
  const Fault& fault_;
};

class FaultyExecutor final : public device::Executor {
public:
  explicit FaultyExecutor(Fault fault) : fault_(std::move(fault)) {}

  [[nodiscard]] const device::DeviceInfo& info() const override { return real_->info(); }

  [[nodiscard]] bool supports(const Overload& overload,
                              const device::Variant& variant) const override {
    return real_->supports(overload, variant);
  }

  std::unique_ptr<device::Batch> load(std::span<const Overload* const> overloads,
                                      const device::Variant& variant) override {
    return std::make_unique<FaultyBatch>(real_->load(overloads, variant), fault_);
  }

private:
  std::unique_ptr<Executor> real_ = device::open_executor("intel-cpu");
  Fault fault_;
};

void no_fault(Arrays /*arrays*/, Array /*result*/, const std::function<void()>& run) {
  run();
}

/// Rewrites each lane of the result.
Fault change_result(std::size_t size, const std::function<Bits(Bits)>& change) {
  return [=](Arrays, Array result, const std::function<void()>& run) {
    run();
    for (std::size_t lane = 0; lane < result.size() / size; ++lane) {
      store_lane(result, size, lane, change(load_lane(result, size, lane)));
    }
  };
}

Result repeat(const Call& call, const Fault& fault) {
  FaultyExecutor executor(fault);
  Effort effort;
  effort.arguments = call.arguments;
  return evaluate(*catalogue::find_overload(call.symbol), {}, executor, effort);
}

/// The check fails for this reason, and the call that it names fails again, but only with the
/// fault.
void expect_caught(const std::string& function, Scalar type, int width, const Fault& fault,
                   const std::string& reason) {
  Request request;
  request.functions = {function};
  request.types = {type};
  request.widths = {width};
  request.modes = {Mode::precise};
  request.effort.samples = 512;
  FaultyExecutor executor(fault);
  Run run(request, executor);
  run.complete();

  const Result& result = run.report().results.at(0);
  ASSERT_GT(result.failures, 0);
  EXPECT_EQ(result.worst->reason, reason);
  EXPECT_EQ(repeat(*result.worst, fault).failures, 1);
  EXPECT_EQ(repeat(*result.worst, no_fault).failures, 0);
}

TEST(IntegerCheck, CatchesSaturationThatStopsOneShort) {
  const auto short_by_one = [](Bits x) { return x == INT64_MAX ? x - 1 : x; };
  expect_caught("s_mad_sat", Scalar::i64, 1, change_result(8, short_by_one), "wrong result");
}

TEST(IntegerCheck, CatchesAnUnwrittenResult) {
  expect_caught("popcount", Scalar::i16, 3, [](Arrays, Array, const auto&) {}, "wrong result");
}

TEST(RelationalCheck, CatchesAVectorTruthOfOne) {
  expect_caught("isnan", Scalar::f32, 4, change_result(1, [](Bits x) { return x & 1; }),
                "wrong result");
}

TEST(CommonCheck, CatchesAWrongSignOfZero) {
  const auto positive_zero = [](Bits x) { return x == f32.sign_bit() ? 0 : x; };
  expect_caught("sign", Scalar::f32, 1, change_result(4, positive_zero), "wrong sign of zero");
}

TEST(GeometricCheck, CatchesAnErrorJustOverTheBound) {
  const auto five_ulp_up = [](Bits x) {
    return f32.decode(x) > 1 && f32.decode(x) < 2 ? x + 5 : x;
  };
  expect_caught("length", Scalar::f32, 3, change_result(4, five_ulp_up), "over the bound");
}

TEST(GeometricCheck, CatchesAnOverflowInside) {
  const auto overflow = [](Bits x) { return f64.decode(x) > 0x1p512 ? f64.infinity_bits() : x; };
  expect_caught("distance", Scalar::f64, 2, change_result(8, overflow), "over the bound");
}

TEST(MemoryCheck, CatchesSwappedLanes) {
  const auto swap = [](Bits pair) { return pair >> 8 | pair << 8; };
  expect_caught("shuffle2", Scalar::i8, 2, change_result(2, swap), "wrong result");
}

TEST(MemoryCheck, CatchesAFlushedHalf) {
  const auto flush = [](Bits x) { return f32.decode(x) == 0x1p-24 ? 0 : x; };
  expect_caught("vload_half", Scalar::f32, 1, change_result(4, flush), "wrong result");
}

TEST(MemoryCheck, CatchesAWriteBesideAStore) {
  const auto stray_write = [](Arrays arrays, Array, const auto& run) {
    run();
    arrays[2].back() ^= std::byte{1};
  };
  expect_caught("vstoren", Scalar::i32, 3, stray_write, "wrote outside its elements");
}

TEST(MemoryCheck, CatchesADoubleThatIsRoundedThroughFloat) {
  const auto through_float = [](Arrays arrays, Array, const auto& run) {
    for (std::size_t lane = 0; lane < arrays[0].size() / 8; ++lane) {
      store_lane(arrays[0], 8, lane,
                 f64.encode(f32.round(f64.decode(load_lane(arrays[0], 8, lane)))));
    }
    run();
  };
  expect_caught("vstore_half", Scalar::f64, 1, through_float, "wrong result");
}

TEST(MemoryCheck, CatchesAnIgnoredRoundingMode) {
  const auto to_nearest = [](Arrays arrays, Array, const auto& run) {
    std::ranges::fill(arrays[3], std::byte{0});
    run();
  };
  expect_caught("vstorea_halfn_r", Scalar::f32, 3, to_nearest, "wrong result");
}

TEST(MemoryCheck, RefusesAnOffsetOutsideTheWindow) {
  Call call;
  call.symbol = "__builtin_spirv_OpenCL_vload_half_i64_p1f16";
  call.arguments = {"3", "0,0,0,0,0"};
  EXPECT_THAT([&] { repeat(call, no_fault); },
              testing::ThrowsMessage<Error>(HasSubstr("the offset must be below 3")));
}

} // namespace
} // namespace bif::conform
