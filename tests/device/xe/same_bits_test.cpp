// The interpreter against two independent ways of running the same code.
#include "tests/device/calls.h"
#include "tests/device/xe/random_kernel.h"
#include "tools/device/callee.h"
#include "tools/device/modules.h"
#include "tools/verify/conform/random.h"

#include <fmt/format.h>

namespace bif::test {
namespace {

using device::Argument;
using Words = std::vector<std::uint64_t>;

class SameBits : public testing::TestWithParam<std::string> {};

TEST_P(SameBits, RandomKernelsMatchTheCpuRuntime) {
  constexpr std::size_t items = 200; // The last thread of a group has idle lanes.
  constexpr std::uint64_t kernels = 8;
  const std::uint64_t first = GetParam() == "bmg" ? 0 : kernels;
  std::string source = std::string(device::source_prelude) + "#pragma OPENCL FP_CONTRACT OFF\n";
  for (std::uint64_t seed = first; seed < first + kernels; ++seed) {
    source += random_kernel(seed);
  }
  const device::Module module =
      make_module(device::Module::Format::spirv, source, {.options = {}, .driver_builtins = true});
  const auto on_xe = device::open_device("xe", {GetParam()})->build(module);
  const auto on_cpu = device::open_device("intel-cpu")->build(module);

  for (std::uint64_t seed = first; seed < first + kernels; ++seed) {
    const std::string kernel = fmt::format("k{}", seed);
    ASSERT_THAT(on_xe->approximations(kernel), testing::IsEmpty());
    conform::Random random(seed, "inputs");
    Words inputs(items * random_inputs);
    std::ranges::generate(inputs, [&] { return random.bits(); });
    const auto run = [&](device::Program& program) {
      Words outputs(items * random_outputs);
      program.run({kernel, items, {Argument::input(inputs), Argument::in_out(outputs)}, 100});
      return outputs;
    };
    const Words got = run(*on_xe);
    const Words expected = run(*on_cpu);
    const auto [wrong, right] = std::ranges::mismatch(got, expected);
    EXPECT_TRUE(wrong == got.end())
        << fmt::format("{:#x} for {:#x} in out[{}] of\n{}", *wrong, *right,
                       (wrong - got.begin()) % random_outputs, random_kernel(seed));
    EXPECT_GT(std::ranges::count_if(got, [](std::uint64_t word) { return word > 0xff; }),
              got.size() / 2);
  }
}

TEST_P(SameBits, BuiltinsMatchTheCpuRuntimeWhereTheyApproximateNothing) {
  const auto xe = device::open_executor("xe", {GetParam()});
  const auto cpu = device::open_executor("intel-cpu");
  const device::Variant variant = {{.target = Target::intel_gpu}};
  std::vector<double> xs = spread<double>(-700, 700, 2000);
  std::ranges::copy(spread<double>(1e10, 1e300, 500), std::back_inserter(xs));
  for (const char* name :
       {"exp_f64", "sin_f64", "cos_ha_f64", "sinpi_f64", "erf_f64", "round_f64"}) {
    ASSERT_THAT(load(*xe, name, variant)->sensitive_to(0, 0, {}), testing::IsEmpty()) << name;
    EXPECT_EQ(evaluate(*xe, name, variant, xs), evaluate(*cpu, name, variant, xs)) << name;
  }
}

TEST_P(SameBits, TheMathUnitIsTheHostBuildsModel) {
  const device::Variant variant = {{.target = Target::intel_gpu}};
  const std::vector<float> xs = spread<float>(0.1, 3, 500);
  const std::array executors = {device::open_executor("xe", {GetParam()}),
                                device::open_executor("host")};
  for (const char* name : {"native_exp2_f32", "native_log2_f32", "native_sin_f32", "native_cos_f32",
                           "native_recip_f32", "native_rsqrt_f32", "native_sqrt_f32"}) {
    const auto on_xe = load(*executors[0], name, variant);
    const auto on_host = load(*executors[1], name, variant);
    const std::vector<float> exact = evaluate(*on_xe, xs);
    for (const device::ErrorModel model :
         {device::ErrorModel{{1, -1, 1, -1, 1, -1, 1}}, device::ErrorModel{.scatter = 7}}) {
      on_xe->set_model(model);
      on_host->set_model(model);
      EXPECT_EQ(evaluate(*on_xe, xs), evaluate(*on_host, xs)) << name;
      EXPECT_NE(evaluate(*on_xe, xs), exact) << name;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, SameBits, testing::Values("bmg", "pvc"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace bif::test
