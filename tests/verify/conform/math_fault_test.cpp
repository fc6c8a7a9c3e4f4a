// Shows that the run can fail: each test spoils what a real device returns, in one small way.
#include "tests/verify/conform/faulty_executor.h"
#include "tests/verify/conform/support.h"
#include "tools/verify/conform/math/sweep.h"
#include "tools/verify/conform/output/output.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace bif::conform {
namespace {

/// One run of a float kernel.
struct Floats {
  int width;
  std::span<const float> x;
  std::span<float> result;
  std::span<float> last; ///< The last parameter's array.
  std::vector<float> last_before;
};

using Spoiler = std::function<void(const Floats&)>;

Request float_request(const std::string& function, std::vector<int> widths = {1}) {
  Request request;
  request.functions = {function};
  request.types = {catalogue::Scalar::f32};
  request.accuracies = {Accuracy::la};
  request.modes = {Mode::precise};
  request.widths = std::move(widths);
  return request;
}

Result with_fault(const Request& request, const Spoiler& spoil, Shard shard = {}) {
  FaultyExecutor executor([&](const PendingRun& run) {
    const int width = run.overload.result.width;
    const auto floats = [&](std::span<std::byte> bytes) {
      return std::span(reinterpret_cast<float*>(bytes.data()), run.calls * width);
    };
    const std::span last = floats(run.arrays.back());
    const Floats view{
        width, floats(run.arrays[0]), floats(run.result), last, {last.begin(), last.end()}};
    run.start();
    spoil(view);
  });
  return run_whole(request, executor, shard).results.at(0);
}

/// Replaces the sine on [-1/2, 1/2] with its Taylor polynomial, given the coefficient of x^5.
Spoiler taylor_sine(double fifth) {
  return [fifth](const Floats& run) {
    for (std::size_t i = 0; i < run.x.size(); ++i) {
      if (const double x = run.x[i], s = x * x; s <= 0.25) {
        run.result[i] =
            static_cast<float>(x * (1 - s / 6 + s * s * (fifth - s / 5040 + s * s / 362880)));
      }
    }
  };
}

TEST(PlantedFault, AWrongCoefficientIsCaught) {
  EXPECT_EQ(with_fault(float_request("sin"), taylor_sine(0.0083333)).failures, 0);
  const Result result = with_fault(float_request("sin"), taylor_sine(0.0083383));
  EXPECT_EQ(result.worst->reason, "over the bound");
  EXPECT_LT(result.worst->error, 7);
}

TEST(PlantedFault, AWrongSignOfZeroIsCaught) {
  const Result result = with_fault(float_request("atan"), [](const Floats& run) {
    std::ranges::replace(run.result, 0.0F, 0.0F);
  });
  EXPECT_EQ(result.worst->reason, "the wrong sign of zero");
}

TEST(PlantedFault, ASwappedLaneIsCaught) {
  const Result result = with_fault(float_request("exp", {1, 3, 8}), [](const Floats& run) {
    for (std::size_t call = 0; run.width == 8 && call < run.x.size(); call += 8) {
      std::swap(run.result[call + 5], run.result[call + 6]);
    }
  });
  EXPECT_GT(result.failures, 0);
  EXPECT_TRUE(result.worst->symbol.ends_with("exp_v8f32"));
  EXPECT_TRUE(result.worst->lane == 5 || result.worst->lane == 6);
}

TEST(PlantedFault, AnUnwrittenOutputIsCaughtEvenWhereNanIsDue) {
  const Result result = with_fault(float_request("sincos"), [](const Floats& run) {
    for (std::size_t i = 0; i < run.x.size(); ++i) {
      run.last[i] = std::isinf(run.x[i]) ? run.last_before[i] : run.last[i];
    }
  });
  EXPECT_EQ(result.worst->reason, "an output was not written");
}

TEST(PlantedFault, ABuildThatFailsFailsItsRow) {
  FaultyExecutor executor(nullptr);
  const Result result = run_whole(float_request("sin"), executor).results.at(0);
  EXPECT_EQ(result.worst->reason, "cannot be built: the compiler crashed");
}

TEST(PlantedFault, AnEpResultOutsideTheRelaxedDomainIsCaught) {
  Request request = float_request("cos");
  request.accuracies = {Accuracy::ep};
  request.modes = {Mode::relaxed_flush};
  const Result result = with_fault(request, [](const Floats& run) {
    for (std::size_t i = 0; i < run.x.size(); ++i) {
      run.result[i] *= std::fabs(run.x[i]) > 0x1p21F ? 1.001F : 1;
    }
  });
  EXPECT_EQ(result.worst->reason, "over the bound");
}

/// Sweeps the part of the floats that holds `x`.
Result sweep_round(float x, Request request, const Spoiler& spoil) {
  request.effort.exhaustive = true;
  const std::size_t part = std::bit_cast<std::uint32_t>(x) / math::sweep_part_size;
  return with_fault(request, spoil, {part + 1, math::sweep_parts});
}

/// Changes the one result of a sweep whose input is `x`.
Spoiler at_input(float x, const std::function<float(float)>& change) {
  return [=](const Floats& run) {
    const std::uint32_t lane =
        std::bit_cast<std::uint32_t>(x) - std::bit_cast<std::uint32_t>(run.x[0]);
    if (lane < run.x.size()) {
      run.result[lane] = change(run.result[lane]);
    }
  };
}

TEST(Sweep, FindsTheWorstOfTooManyFailuresToCount) {
  constexpr float needle = 0x1.234566p+0F; // Late in its part.
  // The second has an absolute bound, and the needle's error is the worst only in ULP.
  for (const auto& [function, mode] :
       {std::pair("exp", Mode::precise), std::pair("cos", Mode::relaxed)}) {
    Request request = float_request(function);
    request.modes = {mode};
    const Result result = sweep_round(needle, request, [](const Floats& run) {
      for (std::size_t i = 0; i < run.x.size(); ++i) {
        run.result[i] *= run.x[i] == needle ? 1.021F : 1.01F;
      }
    });
    EXPECT_EQ(std::stof(result.worst->arguments.at(0)), needle) << function;
    EXPECT_LT(result.failures, math::sweep_part_size);
    Report report;
    report.results = {result};
    EXPECT_NE(to_table(parse_report(to_json(report), "a")).find(": at least "), std::string::npos);
  }
}

TEST(Sweep, ExcusesOnlyWhatTheDriversOptionsDo) {
  const auto failures = [](const char* function, float x, float got, const char* options) {
    Request request = float_request(function);
    request.driver_options = options;
    return sweep_round(x, request, at_input(x, [=](float) { return got; })).failures;
  };
  EXPECT_EQ(failures("sinpi", 0x1.234566p40F, -0.0F, "-cl-no-signed-zeros"), 0);
  EXPECT_EQ(failures("sinpi", 0x1.234566p40F, -0.0F, "-cl-finite-math-only"), 1);
  EXPECT_EQ(failures("sinpi", 0x1.234566p40F, 0x1p-149F, "-cl-no-signed-zeros"), 1);
  EXPECT_EQ(failures("log", -0x1.234566p3F, 1, "-cl-finite-math-only"), 0);
  EXPECT_EQ(failures("log", -0x1.234566p3F, 1, "-cl-no-signed-zeros"), 1);
}

TEST(Sweep, HandsASignallingNanToTheJudge) {
  constexpr float x = -0x1.234566p3F;
  const auto signalling = [](float) { return std::bit_cast<float>(0x7f80'0001); };
  const Result result = sweep_round(x, float_request("log"), at_input(x, signalling));
  EXPECT_EQ(result.failures, 1);
  EXPECT_EQ(result.worst->reason, "not a quiet NaN");
}

struct Needle {
  const char* function;
  float x;
  std::uint32_t flipped_bits;
};

class PlantedNeedle : public testing::TestWithParam<Needle> {};

TEST_P(PlantedNeedle, IsFoundByTheSweep) {
  const Needle needle = GetParam();
  const Spoiler spoil = at_input(needle.x, [&](float got) {
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(got) ^ needle.flipped_bits);
  });
  const Result result = sweep_round(needle.x, float_request(needle.function), spoil);
  EXPECT_EQ(result.failures, 1);
  EXPECT_FALSE(result.has_uncounted_failures);
  EXPECT_EQ(std::stof(result.worst->arguments.at(0)), needle.x);
}

// One for each way in which the sweep finds its values.
INSTANTIATE_TEST_SUITE_P(, PlantedNeedle,
                         testing::Values(Needle{"exp", 0x1.234566p+3F, 8},
                                         Needle{"sin", 0x1.234566p+90F, 8},
                                         Needle{"log", -0x1.234566p+3F, 0x4000'0000},
                                         Needle{"sinpi", 0x1.234566p+40F, 0x8000'0000}),
                         [](const auto& test) { return test.param.function; });

} // namespace
} // namespace bif::conform
