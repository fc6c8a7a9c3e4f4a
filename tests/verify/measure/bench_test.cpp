#include "tests/device/calls.h"
#include "tools/core/support/process.h"
#include "tools/device/modules.h"
#include "tools/verify/measure/bench.h"
#include "tools/verify/measure/selection.h"

#include <bit>
#include <cmath>

namespace bif::test {
namespace {

using namespace measure;
using device::Argument;
using testing::HasSubstr;

std::vector<float> inputs_of(std::string_view name, Inputs inputs, std::size_t count,
                             Purpose purpose = Purpose::timing) {
  std::vector<float> values(count);
  std::ranges::copy(draw_inputs(overload(name), 0, inputs, purpose, count), bytes(values).begin());
  return values;
}

TEST(Bench, EveryRoundOfTheComputeKernelMakesItsOwnCall) {
  const catalogue::Overload& exp = overload("exp_v4f32");
  const std::vector<float> xs = inputs_of("exp_f32", Inputs::ordinary, 256);
  const std::uint32_t rounds = 5;
  std::vector<std::uint32_t> expected(xs.size());
  for (std::uint32_t round = 0; round < rounds; ++round) {
    std::vector<float> flipped = xs;
    for (float& x : flipped) {
      x = std::bit_cast<float>(std::bit_cast<std::uint32_t>(x) ^ (15 - round));
    }
    const auto results = evaluate(*device::open_executor("host"), "exp_f32", {}, flipped);
    for (std::size_t i = 0; i < xs.size(); ++i) {
      expected[i] ^= std::bit_cast<std::uint32_t>(results[i]);
    }
  }
  std::vector<std::uint32_t> got(xs.size());
  build_source(*device::open_device("intel-cpu"), bench_source(exp, device::Module::Format::spirv),
               {})
      ->run({bench_kernel_name(exp, Shape::compute),
             xs.size() / 4,
             {Argument::value(rounds), Argument::value(varied_bits), Argument::input(xs),
              Argument::in_out(got)}});
  EXPECT_EQ(got, expected);
}

TEST(Bench, InputsStayInTheDomainAndWideOnesSpanIt) {
  const auto ordinary = std::ranges::minmax(inputs_of("acosh_f32", Inputs::ordinary, 200'000));
  EXPECT_GE(ordinary.min, 1);
  EXPECT_LE(ordinary.max, 100);
  const auto wide = std::ranges::minmax(inputs_of("log_f32", Inputs::wide, 200'000));
  EXPECT_EQ(std::fpclassify(wide.min), FP_SUBNORMAL);
  EXPECT_GT(wide.max, 1e38);
}

TEST(Bench, CountsHaveOrdinaryRangesOfTheirOwn) {
  for (const auto& [name, low, high] :
       {std::tuple("sin_f32", 0.05, 9.0), std::tuple("acos_f32", -0.9, 0.9),
        std::tuple("acosh_f32", 1.1, 20.0)}) {
    const auto found =
        std::ranges::minmax(inputs_of(name, Inputs::ordinary, 20'000, Purpose::counting));
    EXPECT_NEAR(found.min, low, 0.01) << name;
    EXPECT_NEAR(found.max, high, 0.01) << name;
  }
}

TEST(Bench, TheInterpreterIsRefused) {
  for (const char* device : {"xe", "xe:pvc"}) {
    const ProcessResult result = run_process({BIF_PROGRAM, "bench", "--device", device});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("its times say nothing of a GPU"));
  }
}

TEST(Bench, AnOutlierMovesNeitherTheMedianNorTheSpread) {
  const Timing timing = summarise({11, 1000, 9, 10, 8});
  EXPECT_DOUBLE_EQ(timing.median, 10);
  EXPECT_DOUBLE_EQ(timing.spread, 0.2);
}

TEST(Bench, TheDriverIsTimedWhereItHasTheFunction) {
  const auto comparisons = bench(*device::open_device("intel-cpu"),
                                 select({{"frexp,pown,rcbrt"}, {"f32"}, {"3"}, Accuracy::la}),
                                 {{}, scenarios({}, std::vector<std::string>{"small"}, {}), 3});
  ASSERT_EQ(comparisons.size(), 12U);
  for (const Comparison& comparison : comparisons) {
    EXPECT_GT(comparison.ours.median, 0);
    EXPECT_EQ(comparison.driver.has_value(), comparison.overload->function->name != "rcbrt");
  }
}

TEST(Bench, OursIsTimedEvenWhereTheDriverCannotBuildItsOwn) {
  const ProcessResult result = run_checked(
      {BIF_PROGRAM, "bench", "--device", "intel-cpu", "--function", "exp", "--type", "f64",
       "--size", "small", "--samples", "1", "-cl-fast-relaxed-math", "--json", "-"});
  EXPECT_THAT(result.output, HasSubstr(R"("function": "exp")"));
  // Version 2026.20 of the runtime cannot, and a later one may.
  EXPECT_EQ(result.output.find(R"("driver": null)") != std::string::npos,
            result.errors.find("cannot build its own exp for double") != std::string::npos);
}

TEST(Bench, AnUnknownScenarioIsRefused) {
  EXPECT_THAT(error_of([] { scenarios(std::vector<std::string>{"fast"}, {}, {}); }),
              HasSubstr("'fast' is neither streaming nor compute"));
}

} // namespace
} // namespace bif::test
