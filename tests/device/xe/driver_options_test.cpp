// Whatever the linker was told, no option of the driver's breaks a bound.
#include "tests/verify/conform/reached.h"
#include "tools/device/devices.h"

namespace bif::conform {
namespace {

using enum catalogue::Group;

struct Setting {
  const char* name;
  const char* options;
  std::vector<Target> targets = {Target::intel_gpu};
  std::vector<int> widths = {1};
};

// IGC 2.40 spills in this kernel, and its last fill ends past the declared scratch memory.
TEST(Spills, MayBeFilledFromPastTheirEnd) {
  const auto xe = device::open_executor("xe");
  Request request;
  request.functions = {"yn"};
  request.types = {catalogue::Scalar::f16};
  request.modes = {Mode::precise};
  request.widths = {16};
  request.driver_options = "-cl-fp32-correctly-rounded-divide-sqrt";
  request.effort.samples = 128;
  Reached reached;
  expect_plan_passes(request, reached.add_plan(request, *xe), *xe);
}

class DriverOptions : public testing::TestWithParam<Setting> {};

TEST_P(DriverOptions, BreakNoBoundOfAnyVariantOrTier) {
  const auto xe = device::open_executor("xe");
  Request request;
  request.driver_options = GetParam().options;
  request.targets = GetParam().targets;
  request.effort.samples = 256;
  request.effort.models = {{.scatter = 1}};
  Reached reached;
  const auto run = [&](std::vector<catalogue::Group> groups, std::vector<int> widths) {
    request.groups = std::move(groups);
    request.widths = std::move(widths);
    expect_plan_passes(request, reached.add_plan(request, *xe), *xe);
  };
  run({math, half, native, common, relational, special}, GetParam().widths);
  run({geometric}, {});
  request.functions = {"vload_half", "vstore_half", "vstore_half_r"};
  run({}, {1});
}

const std::vector both = {Target::intel_gpu, Target::generic};

// Only unsafe math runs the second body of a builtin, so that setting also takes the wide forms.
const Setting settings[] = {
    {"none", "", both},
    {"fast_relaxed", "-cl-fast-relaxed-math", both},
    {"unsafe", "-cl-unsafe-math-optimizations", both},
    {"unsafe_wide", "-cl-unsafe-math-optimizations", {Target::generic}, {8, 16}},
    {"all_liberties", "-ze-unsafe-math-optimizations -ze-fast-relaxed-math -ze-denorms-are-zero"},
    {"fast_relaxed_and_flushing", "-cl-fast-relaxed-math -cl-denorms-are-zero", both},
    {"finite", "-cl-finite-math-only"},
    {"flushing", "-cl-denorms-are-zero", both},
    {"the_rest", "-cl-no-signed-zeros -cl-mad-enable -cl-fp32-correctly-rounded-divide-sqrt"}};

INSTANTIATE_TEST_SUITE_P(, DriverOptions, testing::ValuesIn(settings),
                         [](const auto& test) { return test.param.name; });

} // namespace
} // namespace bif::conform
