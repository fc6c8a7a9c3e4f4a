// Every function in the archive runs in some test. library_test.cpp makes the default run on
// Intel's CPU runtime, and this file runs each fragment that the default run leaves out.
#include "tests/verify/conform/reached.h"
#include "tools/device/devices.h"

namespace bif::conform {
namespace {

class Archive : public testing::Test {
protected:
  Archive() {
    planned.add_plan({}, *cpu);
    request.targets = {Target::generic, Target::intel_gpu};
    request.widths.assign(catalogue::all_widths.begin(), catalogue::all_widths.end());
    request.effort.samples = 256;
    rest = planned.add_plan(request, *cpu);
  }

  std::unique_ptr<device::Executor> cpu = device::open_executor("intel-cpu");
  Request request;
  std::vector<Family> rest;
  Reached planned; ///< By the default run and by `rest`.
};

TEST_F(Archive, HoldsNoFunctionThatNoTestRuns) {
  std::set<std::string_view> missed;
  for (std::uint32_t symbol = 0; symbol < archive::symbol_count(); ++symbol) {
    const std::string_view name = archive::symbol_name(symbol);
    for (const Target target : request.targets) {
      for (const Mode mode : {Mode::precise, Mode::relaxed, Mode::flush, Mode::relaxed_flush}) {
        if (!planned.holds(archive::find_definition(name, flavour_of(variant_of(target, mode))))) {
          missed.insert(name);
        }
      }
    }
  }
  EXPECT_THAT(missed, testing::IsEmpty());
}

TEST_F(Archive, ConformsWhereTheDefaultRunDoesNotReach) {
  expect_plan_passes(request, rest, *cpu);
}

} // namespace
} // namespace bif::conform
