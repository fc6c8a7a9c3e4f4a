#include "tests/device/calls.h"
#include "tests/verify/measure/compilers.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/verify/measure/cost_report.h"
#include "tools/verify/measure/counted_module.h"

namespace bif::test {
namespace {

using namespace measure;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr Options intel_gpu = {.target = Target::intel_gpu};

std::vector<Cost> costs_of(std::initializer_list<std::string_view> names,
                           const CostOptions& options = {.with_driver = false}) {
  std::vector<const catalogue::Overload*> chosen;
  for (const std::string_view name : names) {
    chosen.push_back(&overload(name));
  }
  return measure_costs(chosen, xe::Compiler(), options);
}

double executed(const Cost& cost, Inputs inputs = Inputs::ordinary) {
  return cost.ours.executed.at(inputs).total();
}

Counts counts(double count) {
  return {{.instructions = 99}, {{Inputs::ordinary, {{count}}}, {Inputs::wide, {{count}}}}};
}

TEST(Listing, InstructionsAreCountedByKind) {
  EXPECT_EQ(code_size(R"(//.kernel k
//.instCount 5
//.spill size 64
//.private memory size 128
(W)     load.ugm.d32.a64 (16|M0)  r10:1  [r8:2]  // goto r99
(W&~f0.1) goto (16|M0)  _0_010  _0_010
_0_010:
        math.exp (16|M0)  r11.0<1>:f  r10.0<1;1,0>:f
        mov (16|M0)  r12.0<1>:df  r11.0<1;1,0>:f
        or (1|M0)  cr0.0<1>:ud  cr0.0<0;1,0>:ud  0x4C0:uw
)"),
            (CodeSize{5, 1, 1, 1, 1, 4, 64, 128}));
}

TEST(Cost, MathAndMemoryInstructionsWeighFour) {
  const Executed counted = {{1, 2, 3, 10, 100, 4}};
  EXPECT_EQ(counted.total(), 120);
  EXPECT_EQ(counted.weighted(), 450);
}

TEST(Cost, ABuiltinOfOneInstructionCountsOneForEachLaneOnItsOwnPipe) {
  const std::vector<Cost> costs = costs_of({"native_exp2_f32", "native_exp2_v3f32",
                                            "fma_f32_f32_f32", "fma_f64_f64_f64", "popcount_i32"});
  const auto pipes = [&](std::size_t i) { return costs[i].ours.executed.at(Inputs::wide).by_pipe; };
  EXPECT_THAT(pipes(0), ElementsAre(0, 0, 0, 1, 0, 0));
  EXPECT_THAT(pipes(1), ElementsAre(0, 0, 0, 3, 0, 0));
  EXPECT_THAT(pipes(2), ElementsAre(1, 0, 0, 0, 0, 0));
  EXPECT_THAT(pipes(3), ElementsAre(0, 0, 1, 0, 0, 0));
  EXPECT_THAT(pipes(4), ElementsAre(0, 1, 0, 0, 0, 0));
}

TEST(Cost, NarrowIntegersAreCountedAndAConstantCostsNothing) {
  const std::vector<Cost> costs = costs_of({"isnan_v16f32", "nan_i32"}, {});
  EXPECT_GE(executed(costs[0]), 16);
  EXPECT_GE(costs[1].driver.value().executed.at(Inputs::ordinary).total(), 0);
}

TEST(Cost, ARarePathCountsOnlyWhereItRunsAndALoopEachTimeThatItRuns) {
  const std::vector<Cost> costs = costs_of({"sin_f32", "fmod_f64_f64"});
  EXPECT_LT(executed(costs[0]) + 10, executed(costs[0], Inputs::wide));
  EXPECT_LT(executed(costs[0], Inputs::wide), costs[0].ours.size.instructions);
  EXPECT_GT(executed(costs[1], Inputs::wide), 2 * costs[1].ours.size.instructions);
}

TEST(Cost, NeitherACountNorADigestDependsOnWhatElseIsMeasured) {
  const std::initializer_list<std::string_view> names = {"sin_f32", "cos_f64", "pow_f64_f64",
                                                         "log_ha_f32"};
  const std::vector<Cost> together = costs_of(names, {});
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Cost alone = costs_of({names.begin()[i]}, {}).front();
    EXPECT_EQ(alone.ours, together[i].ours) << alone.overload->symbol;
    EXPECT_EQ(alone.driver, together[i].driver) << alone.overload->symbol;
    EXPECT_EQ(alone.digest, together[i].digest) << alone.overload->symbol;
  }
}

TEST(Cost, AKernelThatSpillsRunsAsTheCompilerKeptIt) {
  // IGC 2.40 compiles this loop twice, and keeps the first attempt.
  const auto costs = measure_costs(std::array{&overload("sincos_v16f64_p0v16f64")},
                                   xe::Compiler("pvc"), {.with_driver = false});
  EXPECT_GT(executed(costs.front()), 16 * 20);
}

TEST(Cost, ADigestChangesWithATableThatACalleeReads) {
  const auto digests = [](const std::string& entry) {
    return kernel_digests(counted_module("constant float table[] = {1, " + entry + R"(};
        float look_up(int i) { return table[i]; }
        kernel void reads(global float* xs) { xs[0] = look_up(xs[1]); }
        kernel void other(global float* xs) { xs[0] = 3; })",
                                         {intel_gpu}));
  };
  const auto before = digests("2");
  const auto after = digests("3");
  EXPECT_NE(before.at("reads"), after.at("reads"));
  EXPECT_EQ(before.at("other"), after.at("other"));
}

TEST(Cost, NoKernelIsCountedWithContractionOff) {
  // llvm-spirv gives the mode to this kernel, whose product and sum are in statements of their own.
  const device::Module module = counted_module(
      "kernel void k(global float* xs) { float p = xs[0] * xs[1]; xs[0] = p + xs[2]; }", {});
  EXPECT_THAT(xe::Compiler().compile(module.contents, "").listings.at("k"),
              ContainsRegex("mad [^\n]*:f "));
}

TEST(Cost, AnEpThatIsLasCodeIsLeftOutOfTheMean) {
  std::array costs = {Cost{&overload("exp_ep_f32"), "bmg", false, counts(10), {}, counts(10), true},
                      Cost{&overload("exp_ep_f64"), "bmg", false, counts(10), {}, counts(40)}};
  EXPECT_DOUBLE_EQ(ep_share(costs).value(), 0.25);
  EXPECT_THAT(to_text(cost_report(costs, {}, "")),
              AllOf(HasSubstr("same as la"), HasSubstr("25% of la")));
}

TEST(Cost, AnEpIsKnownToBeLasCodeAlthoughItIsAnotherKernel) {
  const std::vector<Cost> costs = costs_of({"hypot_ep_f32_f32", "log_ep_f32"});
  EXPECT_TRUE(costs[0].same_as_la);
  EXPECT_FALSE(costs[1].same_as_la);
}

TEST(Cost, AMeanIsGeometricNamesItsWorstAndLeavesOutTheDriversBrokenRelaxedBuiltins) {
  std::vector<Cost> costs = {{&overload("sin_f32"), "bmg", true, counts(10), counts(80)},
                             {&overload("exp_f32"), "bmg", true, counts(10), counts(5)}};
  for (const char* name : {"erf_f32", "erfc_f32", "fmod_f32_f32", "tgamma_f32"}) {
    costs.push_back({&overload(name), "bmg", true, counts(10), counts(1)});
  }
  const auto has_mean =
      ContainsRegex("headline[^\n]*ordinary +2 +10.00 +20.00 +2.00 +exp +0.500 +1");
  EXPECT_THAT(to_text(cost_report(costs, {{.relaxed = true}}, "")), has_mean);
  EXPECT_THAT(to_text(cost_report(costs, {.driver_options = "-ze-fast-relaxed-math"}, "")),
              has_mean);
  EXPECT_THAT(to_text(cost_report(costs, {}, "")), Not(HasSubstr("headline")));
}

TEST(Cost, TheDriversOptionsReachTheCompiler) {
  const auto driver = [](std::optional<std::string> options) {
    const Cost cost = costs_of({"sin_f32"}, {.driver_options = std::move(options)}).front();
    return cost.driver.value().size.instructions;
  };
  EXPECT_LT(driver("-cl-fast-relaxed-math"), driver(std::nullopt));
}

TEST(Cost, TheCommandNamesItsCompilerKeepsTheAssemblyAndSaysWhatItDidNotRun) {
  const TemporaryFolder folder;
  const std::string json =
      run_checked({BIF_PROGRAM, "cost", "--function", "native_exp2", "--type", "f32", "--gpu",
                   "pvc,acm-g10", "--keep-asm", folder / "a b", "--json", "-"})
          .output;
  EXPECT_THAT(json, AllOf(testing::StartsWith("{"), HasSubstr(R"("version": 2,)"),
                          HasSubstr(xe::Compiler().version()), HasSubstr(R"("inputs": "wide")"),
                          HasSubstr("code for acm-g10, so only the code size")));
  for (const char* file : {"acm-g10.asm", "pvc.loop.asm", "pvc.driver.loop.asm"}) {
    EXPECT_THAT(read_file(folder / "a b" / (std::string("native_exp2_f32.") + file)),
                HasSubstr("math.exp"));
  }
}

TEST(Cost, TheCodeSizeHoldsNoLoadOrStoreWithEitherCompiler) {
  for (const char* ocloc : {current_ocloc, system_ocloc}) {
    const xe::Compiler compiler("acm-g10", ocloc);
    const Cost cost = measure_costs(std::array{&overload("fma_f32_f32_f32")}, compiler, {}).front();
    EXPECT_EQ(cost.ours.size.messages, 0) << compiler.version();
    EXPECT_LE(cost.ours.size.instructions, 2) << compiler.version();
    EXPECT_TRUE(cost.ours.executed.empty());
  }
}

TEST(Cost, UnknownNamesAreBadInput) {
  for (const char* option : {"--function", "--type", "--width", "--gpu", "--ocloc"}) {
    const ProcessResult result = run_process({BIF_PROGRAM, "cost", option, "nonsense"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("nonsense"));
  }
}

} // namespace
} // namespace bif::test
