#include "tests/device/calls.h"
#include "tools/measure/cost_guard.h"
#include "tools/measure/selection.h"
#include "tools/support/files.h"
#include "tools/support/process.h"

namespace bif::test {
namespace {

using namespace measure;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Gpu& pvc = find_gpu("pvc");

Cost cost_of(std::string_view name, int instructions) {
  return {.overload = &overload(name),
          .gpu = &pvc,
          .ours = {.instructions = instructions},
          .driver = {},
          .la = {}};
}

TEST(Assembly, InstructionsAreCountedByKind) {
  const Assembly assembly = parse_assembly(R"(//.kernel k
//.instCount 5
//.spill size 64
//.private memory size 128
(W)     load.ugm.d32.a64 (16|M0)  r10:1  [r8:2]  // goto r99
(W&~f0.1) goto (16|M0)  _0_010  _0_010
_0_010:
        math.exp (16|M0)  r11.0<1>:f  r10.0<1;1,0>:f
        mov (16|M0)  r12.0<1>:df  r11.0<1;1,0>:f
        or (1|M0)  cr0.0<1>:ud  cr0.0<0;1,0>:ud  0x4C0:uw
)");
  const auto [instructions, branches, messages, doubles, math, registers, spilled, private_bytes] =
      assembly.counts;
  EXPECT_THAT((std::vector{instructions, branches, messages, doubles, math, registers, spilled,
                           private_bytes}),
              ElementsAre(5, 1, 1, 1, 1, 4, 64, 128));
}

TEST(Cost, OursTakeAtMostHalfOfIgcsInstructions) {
  std::vector<int> driver;
  std::vector<double> shares;
  for (const Cost& cost : measure_costs(
           select({{"atan2,cbrt,cos,exp,log,pow,sin"}, {"f32"}, {}, Accuracy::la}), pvc, {})) {
    driver.push_back(cost.driver->instructions);
    shares.push_back(1.0 * cost.ours.instructions / cost.driver->instructions);
  }
  EXPECT_THAT(driver, ElementsAre(69, 103, 276, 14, 42, 453, 276)) << "as IGC 1.0.12504 has them";
  EXPECT_LE(geometric_mean(shares), 0.5);
}

TEST(Cost, NoCountIsAboveTheSavedOneAndEpSavesAlmostAThird) {
  std::vector<Cost> costs = guarded_costs();
  EXPECT_THAT(rises(costs, BIF_SAVED_COSTS), ElementsAre())
      << "If the rise is meant, run: bif cost --save " BIF_SAVED_COSTS;
  EXPECT_LE(ep_share(costs).value(), 0.7);
}

TEST(Cost, ARiseOrAMissingRowIsReported) {
  const TemporaryFolder folder;
  write_file(folder / "saved",
             saved_table(std::array{cost_of("exp_f32", 9), cost_of("log_f32", 9)}));
  EXPECT_THAT(
      rises(std::array{cost_of("exp_f32", 10), cost_of("log_f32", 8), cost_of("sin_f64", 1)},
            folder / "saved"),
      ElementsAre("exp f32 la pvc precise: 10 instructions, up from 9",
                  "sin f64 la pvc precise: 1 instructions, not in the table"));
  write_file(folder / "saved", "exp\t9\n");
  EXPECT_THAT(error_of([&] { rises({}, folder / "saved"); }), HasSubstr("saved:1: "));
}

TEST(Cost, AnEpThatIsLasCodeIsLeftOutOfTheMean) {
  std::array costs = {cost_of("exp_ep_f32", 10), cost_of("exp_ep_f64", 10)};
  costs[0].la = Counts{.instructions = 10};
  costs[0].same_as_la = true;
  costs[1].la = Counts{.instructions = 40};
  EXPECT_DOUBLE_EQ(ep_share(costs).value(), 0.25);
  EXPECT_THAT(to_text(cost_report(costs, {})),
              AllOf(HasSubstr("same as la"), HasSubstr("25% of la")));
}

TEST(Cost, TheCommandWritesJsonAndKeepsTheAssembly) {
  const TemporaryFolder folder;
  const std::string json =
      run_checked({BIF_PROGRAM, "cost", "--function", "exp2", "--type", "f32", "--accuracy", "la",
                   "--gpu", "acm-g10", "--keep-asm", folder / "a b", "--json", "-"})
          .output;
  EXPECT_THAT(json, AllOf(testing::StartsWith("{"), HasSubstr(R"("driver": 1,)")));
  EXPECT_THAT(read_file(folder / "a b" / "exp2_f32.acm-g10.asm"), HasSubstr("math.exp"));
}

TEST(Cost, UnknownNamesAreBadInput) {
  for (const char* option : {"--function", "--type", "--width", "--gpu"}) {
    const ProcessResult result = run_process({BIF_PROGRAM, "cost", option, "nonsense"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("'nonsense'"));
  }
}

} // namespace
} // namespace bif::test
