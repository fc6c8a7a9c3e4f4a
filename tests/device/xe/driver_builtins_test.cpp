// IGC's own builtins pass Khronos's conformance tests on real GPUs, so they must pass here.
#include "tests/verify/conform/support.h"
#include "tools/device/devices.h"
#include "tools/verify/conform/output/wording.h"

#include <gtest/gtest.h>

namespace bif::conform {
namespace {

/// Our judge asks more than those tests do. igc-faults.tsv has the builtins that it rightly
/// refuses, each with what goes wrong.
bool is_known_fault(const Result& result) {
  return std::ranges::any_of(read_rows("igc-faults.tsv"), [&](const std::vector<std::string>& row) {
    return row[0] == result.function &&
           std::ranges::count(split_words(row[1]), catalogue::name(result.type)) != 0;
  });
}

class IgcBuiltins : public testing::TestWithParam<std::string> {};

TEST_P(IgcBuiltins, PassButForTheirKnownFaults) {
  Request request;
  request.driver_builtins = true;
  request.modes = {Mode::precise};
  request.widths = {1};
  request.effort.samples = 256;
  const Report report = run_whole(request, *device::open_executor("xe", {GetParam()}));
  int passed = 0;
  for (const Result& result : report.results) {
    passed += has_run(result) && result.failures == 0 ? 1 : 0;
    // Khronos's tests do not look at the sign of a zero.
    if (result.failures != 0 && result.worst->reason != "the wrong sign of zero") {
      EXPECT_TRUE(is_known_fault(result)) << title(result) << ": " << failure_text(result, report);
    }
  }
  EXPECT_GT(passed, 350);
}

INSTANTIATE_TEST_SUITE_P(, IgcBuiltins, testing::Values("bmg", "pvc"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace bif::conform
