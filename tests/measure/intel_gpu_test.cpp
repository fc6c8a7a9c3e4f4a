// Every builtin, linked for intel-gpu, through Intel's own compiler.
#include "tests/device/calls.h"
#include "tools/device/callee.h"
#include "tools/measure/cost.h"
#include "tools/measure/selection.h"

namespace bif::test {
namespace {

using namespace catalogue;
using namespace measure;

/// Those that a 64-bit module can call on this GPU.
std::vector<const Overload*> overloads_at(int width, const Gpu& gpu) {
  const auto is_short_offset = [](Type type) { return type == Type{Scalar::u32}; };
  std::vector<const Overload*> chosen;
  for (const Overload& each : overloads()) {
    const bool is_32_bit =
        device::addresses_memory(each) && std::ranges::any_of(each.parameters, is_short_offset);
    if (subject_of(each).width == width && !is_32_bit &&
        (gpu.has_f64 || !device::uses(each, Scalar::f64))) {
      chosen.push_back(&each);
    }
  }
  return chosen;
}

class IntelGpu : public testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(IntelGpu, EveryBuiltinCompilesLean) {
  const Gpu& gpu = find_gpu(std::get<0>(GetParam()));
  const int width = std::get<1>(GetParam());
  const std::vector<const Overload*> chosen = overloads_at(width, gpu);
  ASSERT_GT(chosen.size(), 400U);
  const std::vector<Assembly> kernels =
      compile_calls(chosen, gpu, {{.target = Target::intel_gpu}}, 48);
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Counts& counts = kernels[i].counts;
    if (width == 1) {
      EXPECT_EQ(counts.spilled_bytes, 0) << chosen[i]->symbol;
      EXPECT_EQ(counts.private_bytes, 0) << chosen[i]->symbol;
    }
    if (!device::uses(*chosen[i], Scalar::f64)) {
      EXPECT_EQ(counts.doubles, 0) << chosen[i]->symbol;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Gpus, IntelGpu,
                         testing::Combine(testing::Values("tgllp", "acm-g10", "pvc"),
                                          testing::Values(1, 16)));

} // namespace
} // namespace bif::test
