// The mode that stands in for IGC's fast-math, against what ocloc really does.
#include "tests/device/calls.h"
#include "tools/compiler/compile.h"
#include "tools/device/callee.h"
#include "tools/device/modules.h"
#include "tools/measure/cost_kernels.h"
#include "tools/measure/ocloc.h"
#include "tools/support/files.h"
#include "tools/support/process.h"

#include <cmath>

namespace bif::test {
namespace {

using namespace device;

const Variant relaxed = {{.target = Target::intel_gpu, .relaxed = true}};
const Variant fast_math = {.options = relaxed.options, .igc_fast_math = true};

std::string kernel_of(const std::string& expression) {
  return "#pragma OPENCL FP_CONTRACT OFF\n"
         "kernel void k(global float* a) { float x = a[0], y = a[1]; a[2] = " +
         expression + "; }";
}

/// The roundings in LLVM IR, with a fused multiply-add as the two that it replaces.
int arithmetic_in(std::string_view ir) {
  const std::pair<std::string_view, int> weights[] = {
      {"= fadd ", 1}, {"= fsub ", 1}, {"= fmul ", 1}, {" @llvm.fma.", 2}, {" @_Z3fma", 2}};
  int total = 0;
  for (const auto& [text, weight] : weights) {
    for (std::size_t at = ir.find(text); at != std::string::npos; at = ir.find(text, at + 1)) {
      const bool is_declaration = ir.substr(ir.rfind('\n', at) + 1).starts_with("declare");
      total += is_declaration ? 0 : weight;
    }
  }
  return total;
}

int arithmetic_after_ocloc(const std::string& source, const char* options) {
  Module module = make_module(Module::Format::spirv, source, relaxed);
  module.build_options = options;
  const TemporaryFolder folder;
  run_ocloc(module, measure::find_gpu("pvc"), folder.path(), {"IGC_ShaderDumpEnable=1"});
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    if (file.path().string().ends_with("_optimized.ll")) {
      return arithmetic_in(read_file(file));
    }
  }
  throw Error("ocloc dumped no optimised IR");
}

int arithmetic_after_mode(const std::string& source) {
  const TemporaryFolder folder;
  write_file(folder / "k.spv", make_module(Module::Format::spirv, source, fast_math).contents);
  run_checked({translator_program(), "-r", folder / "k.spv", "-o", folder / "k.bc"});
  return arithmetic_in(run_checked({BIF_OPT, "-S", folder / "k.bc"}).output);
}

struct Trick {
  const char* expression;
  float exact;  ///< At x = 1.25 and y = 2^-30.
  float broken; ///< Under fast-math.
};

class UnprotectedTrick : public testing::TestWithParam<Trick> {};

TEST_P(UnprotectedTrick, VanishesUnderOclocAndUnderTheMode) {
  const std::string source = kernel_of(GetParam().expression);
  EXPECT_GT(arithmetic_after_ocloc(source, ""), 0);
  EXPECT_EQ(arithmetic_after_ocloc(source, "-cl-fast-relaxed-math"), 0);
  EXPECT_EQ(arithmetic_after_mode(source), 0);

  const auto cpu = open_device("intel-cpu");
  const auto run = [&](const Variant& variant) {
    std::vector<float> values = {1.25F, 0x1p-30F, -1};
    build_source(*cpu, source, variant)->run({"k", 1, {Argument::in_out(values)}});
    return values[2];
  };
  EXPECT_EQ(run({}), GetParam().exact);
  EXPECT_EQ(run({.options = {}, .igc_fast_math = true}), GetParam().broken);
}

INSTANTIATE_TEST_SUITE_P(
    FastMath, UnprotectedTrick,
    testing::Values(Trick{"(x - ((x + y) - ((x + y) - x))) + (y - ((x + y) - x))", 0x1p-30F, 0},
                    Trick{"(x + 0x1.8p23f) - 0x1.8p23f", 1, 1.25F},
                    Trick{"fma(x, 1.0f, 0x1.8p23f) - 0x1.8p23f", 1, 1.25F}));

// Each of these has two-word arithmetic or rounds with a magic number, and keeps its precise bound.
TEST(FastMath, OurArithmeticSurvivesOclocAndTheMode) {
  for (const char* name : {"exp_f64", "log_ha_f64", "pow_f64_f64", "sin_f64", "pow_ha_f32_f32"}) {
    const std::string source = measure::cost_kernel(overload(name), "k");
    const int written = arithmetic_after_ocloc(source, "");
    EXPECT_EQ(arithmetic_after_ocloc(source, "-cl-fast-relaxed-math"), written) << name;
    EXPECT_GE(arithmetic_after_mode(source), written) << name;
  }
}

TEST(FastMath, OurResultsDoNotChangeUnderTheMode) {
  const auto cpu = open_executor("intel-cpu");
  const auto xs = spread<double>(0, 600, 20'000);
  for (const char* name : {"exp_f64", "log_ha_f64", "sin_f64", "sinh_ha_f64"}) {
    EXPECT_TRUE(evaluate(*cpu, name, fast_math, xs) == evaluate(*cpu, name, relaxed, xs)) << name;
  }
}

} // namespace
} // namespace bif::test
