#include "tests/codegen/library/every_call.h"
#include "tests/codegen/library/workshop.h"
#include "tools/link/libbif/link.h"

#include <set>

namespace bif {
namespace {

using testing::IsEmpty;

class Coverage : public Workshop, public testing::WithParamInterface<unsigned> {
protected:
  static unsigned address_bits() { return GetParam(); }
};

TEST_P(Coverage, EveryCallLinksToOurCodeInAValidModule) {
  const std::vector<Call> calls = opencl_std_calls(address_bits());
  std::set<std::string> instructions;
  for (const Call& call : calls) {
    instructions.insert(call.name);
  }
  ASSERT_EQ(instructions.size(), 161);

  const auto module = assemble(calls, address_bits());
  ASSERT_THAT(driver_builtins(module), testing::ElementsAreArray(instructions));
  for (const Target target : {Target::generic, Target::intel_gpu}) {
    const auto linked = link(module, {.target = target, .link_primitives = true});
    EXPECT_THAT(driver_builtins(linked), IsEmpty());
    write_file(folder / "linked.spv", linked);
    EXPECT_EQ(attempt({"spirv-val", "linked.spv"}).errors, "");
  }
}

TEST_P(Coverage, EveryNameThatTheTranslatorEmitsResolvesInTheBitcode) {
  std::vector<Call> calls = opencl_std_calls(address_bits());
  std::ranges::copy(core_calls(), std::back_inserter(calls));
  write_file(folder / "calls.spv", assemble(calls, address_bits()));
  run({"llvm-spirv-19", "-r", "--spirv-target-env=SPV-IR", "calls.spv", "-o", "calls.bc"});
  const auto has_own_name = [](const Call& call) {
    return !call.literal.starts_with('R') || call.literal == "RTE";
  };
  ASSERT_EQ(undefined_in("calls.bc").size(), std::ranges::count_if(calls, has_own_name));

  for (const std::string target : {"generic", "intel-gpu"}) {
    run({"llvm-link", "--only-needed", "calls.bc", shipped("libbif-" + target + ".bc"), "-o",
         "linked.bc"});
    EXPECT_THAT(undefined_in("linked.bc"), IsEmpty()) << target;
  }
  // The plugin takes a function only if its types are right too.
  run({"opt", "-load-pass-plugin", shipped("libbif-plugin.so"), "-passes=bif-import", "calls.bc",
       "-o", "imported.bc"});
  EXPECT_THAT(undefined_in("imported.bc"), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(AddressBits, Coverage, testing::Values(32, 64),
                         testing::PrintToStringParamName());

} // namespace
} // namespace bif
