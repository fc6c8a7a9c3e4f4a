// Every builtin, linked for intel-gpu, through both versions of Intel's own compiler.
#include "tests/device/calls.h"
#include "tests/verify/measure/compilers.h"
#include "tools/device/callee.h"
#include "tools/verify/measure/cost.h"
#include "tools/verify/measure/selection.h"

namespace bif::test {
namespace {

using namespace catalogue;
using namespace measure;

/// Those that a 64-bit module can call on this GPU.
std::vector<const Overload*> overloads_at(int width, const xe::Compiler& compiler) {
  const auto is_short_offset = [](Type type) { return type == Type{Scalar::u32}; };
  std::vector<const Overload*> chosen;
  for (const Overload& each : overloads()) {
    const bool is_32_bit =
        device::addresses_memory(each) && std::ranges::any_of(each.parameters, is_short_offset);
    if (subject_of(each).width == width && !is_32_bit &&
        (compiler.has_f64() || !device::uses(each, Scalar::f64))) {
      chosen.push_back(&each);
    }
  }
  return chosen;
}

struct Case {
  const char* name;
  const char* ocloc;
  const char* gpu;
  int width;
};

class IntelGpu : public testing::TestWithParam<Case> {};

TEST_P(IntelGpu, EveryBuiltinCompilesLean) {
  const xe::Compiler compiler(GetParam().gpu, GetParam().ocloc);
  const int width = GetParam().width;
  const std::vector<const Overload*> chosen = overloads_at(width, compiler);
  ASSERT_GT(chosen.size(), 400U);
  const std::vector<CodeSize> sizes =
      compile_calls(chosen, compiler, {{.target = Target::intel_gpu}});
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const CodeSize& counts = sizes[i];
    if (width == 1) {
      EXPECT_EQ(counts.spilled_bytes, 0) << chosen[i]->symbol;
      EXPECT_EQ(counts.private_bytes, 0) << chosen[i]->symbol;
    }
    if (!device::uses(*chosen[i], Scalar::f64)) {
      EXPECT_EQ(counts.doubles, 0) << chosen[i]->symbol;
    }
  }
}

// Each compiler gets every type at both widths, and the scalars on a GPU that lacks double.
INSTANTIATE_TEST_SUITE_P(Gpus, IntelGpu,
                         testing::Values(Case{"Bmg", current_ocloc, "bmg", 1},
                                         Case{"BmgAtWidth16", current_ocloc, "bmg", 16},
                                         Case{"AcmG10", current_ocloc, "acm-g10", 1},
                                         Case{"SystemPvc", system_ocloc, "pvc", 1},
                                         Case{"SystemPvcAtWidth16", system_ocloc, "pvc", 16},
                                         Case{"SystemTgllp", system_ocloc, "tgllp", 1}),
                         [](const auto& each) { return std::string(each.param.name); });

} // namespace
} // namespace bif::test
