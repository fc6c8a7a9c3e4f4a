// The checks of tools/verify/conform/calls pass the library, and catch a fault planted in its
// results.
#include "tests/verify/conform/faulty_executor.h"
#include "tests/verify/conform/support.h"
#include "tools/verify/conform/profile.h"
#include "tools/verify/conform/values.h"

#include <gmock/gmock.h>

namespace bif::conform {
namespace {

using catalogue::Scalar;
using testing::HasSubstr;

void no_fault(const PendingRun& run) {
  run.start();
}

/// Rewrites each lane of the result.
Fault change_result(std::size_t size, const std::function<Bits(Bits)>& change) {
  return [=](const PendingRun& run) {
    run.start();
    for (std::size_t lane = 0; lane < run.result.size() / size; ++lane) {
      store_lane(run.result, size, lane, change(load_lane(run.result, size, lane)));
    }
  };
}

Result repeat(const Call& call, const Fault& fault) {
  FaultyExecutor executor(fault);
  Effort effort;
  effort.arguments = call.arguments;
  return evaluate(*catalogue::find_overload(call.symbol), {}, executor, effort);
}

/// The check fails for this reason, and the call that it names fails again only with the fault.
void expect_caught(const std::string& function, Scalar type, int width, const Fault& fault,
                   const std::string& reason) {
  Request request;
  request.functions = {function};
  request.types = {type};
  request.widths = {width};
  request.modes = {Mode::precise};
  request.effort.samples = 512;
  FaultyExecutor executor(fault);
  const Result result = run_whole(request, executor).results.at(0);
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
  expect_caught("popcount", Scalar::i16, 3, [](const PendingRun&) {}, "wrong result");
}

TEST(RelationalCheck, CatchesAVectorTruthOfOne) {
  expect_caught("isnan", Scalar::f32, 4, change_result(1, [](Bits x) { return x & 1; }),
                "wrong result");
}

TEST(CommonCheck, CatchesAWrongSignOfZero) {
  const auto positive_zero = [](Bits x) { return x == f32.sign_bit() ? 0 : x; };
  expect_caught("sign", Scalar::f32, 1, change_result(4, positive_zero), "the wrong sign of zero");
}

/// Whether a float call passes, when the driver has these options and `got` comes back.
bool passes(std::string_view overload, const std::string& arguments, const std::string& got,
            const char* options) {
  const catalogue::Overload& called = test::overload(overload);
  FaultyExecutor executor([&](const PendingRun& run) {
    std::ranges::copy(parse_lanes(called.result.scalar, got), run.result.begin());
  });
  Effort effort;
  effort.arguments = split_words(arguments);
  return evaluate(called, {.options = {}, .driver_options = options}, executor, effort).failures ==
         0;
}

TEST(CommonCheck, LetsEachOptionOfTheDriverExcuseOnlyItsOwnFault) {
  EXPECT_TRUE(passes("sign_f32", "-0", "0", "-cl-no-signed-zeros"));
  EXPECT_FALSE(passes("sign_f32", "-0", "0", "-cl-finite-math-only -cl-mad-enable"));
  EXPECT_TRUE(passes("sign_v2f32", "inf,2", "0,1", "-cl-finite-math-only"));
  EXPECT_FALSE(passes("sign_v2f32", "inf,2", "1,0", "-cl-finite-math-only"));
  EXPECT_FALSE(passes("sign_v2f32", "inf,2", "0,1", "-cl-no-signed-zeros"));
  EXPECT_TRUE(passes("sign_f32", "1e-40", "0", "-cl-denorms-are-zero"));
  EXPECT_FALSE(passes("sign_f32", "1e-40", "0", "-cl-finite-math-only -cl-no-signed-zeros"));
}

TEST(GeometricCheck, CatchesAnErrorJustOverTheBound) {
  const auto five_ulp_up = [](Bits x) {
    return f32.decode(x) > 1 && f32.decode(x) < 2 ? x + 5 : x;
  };
  expect_caught("length", Scalar::f32, 3, change_result(4, five_ulp_up), "over the bound");
}

TEST(GeometricCheck, PlotsAnErrorBeyondFloatsRangeAtAFiniteHeight) {
  FaultyExecutor executor(change_result(8, [](Bits) { return f64.encode(1e100); }));
  Effort effort;
  effort.arguments = {"1"};
  const Result result = evaluate(test::overload("length_f64"), {}, executor, effort);
  EXPECT_EQ(result.profile.at(profile_centre), 1e30F);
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
  const auto stray_write = [](const PendingRun& run) {
    run.start();
    run.arrays[2].back() ^= std::byte{1};
  };
  expect_caught("vstoren", Scalar::i32, 3, stray_write, "wrote outside its elements");
}

TEST(MemoryCheck, CatchesADoubleThatIsRoundedThroughFloat) {
  const auto through_float = [](const PendingRun& run) {
    for (std::size_t lane = 0; lane < run.arrays[0].size() / 8; ++lane) {
      store_lane(run.arrays[0], 8, lane,
                 f64.encode(f32.round(f64.decode(load_lane(run.arrays[0], 8, lane)))));
    }
    run.start();
  };
  expect_caught("vstore_half", Scalar::f64, 1, through_float, "wrong result");
}

TEST(MemoryCheck, CatchesAnIgnoredRoundingMode) {
  const auto to_nearest = [](const PendingRun& run) {
    std::ranges::fill(run.arrays[3], std::byte{0});
    run.start();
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
