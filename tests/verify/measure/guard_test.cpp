#include "tests/device/calls.h"
#include "tests/verify/measure/compilers.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/verify/measure/cost_guard.h"
#include "tools/verify/measure/cost_report.h"

#include <regex>

namespace bif::test {
namespace {

using namespace measure;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Cost cost_of(std::string_view name, double ordinary, double wide, int size,
             const std::string& digest = "same") {
  return {.overload = &overload(name),
          .gpu = "bmg",
          .ours = {{.instructions = size},
                   {{Inputs::ordinary, {{ordinary}}}, {Inputs::wide, {{wide}}}}},
          .digest = digest};
}

/// Against a table of compiler A, in which exp has 20, 30.07 and 40.
Verdict verdict_on(const Cost& cost, const std::string& compiler) {
  const TemporaryFolder folder;
  write_file(folder / "saved", saved_table(std::array{cost_of("exp_f32", 20, 30.07, 40)}, "A"));
  return judge({compiler, {cost}}, read_saved_table(folder / "saved"));
}

ProcessResult check(const std::filesystem::path& table, std::vector<std::string> more = {}) {
  more.insert(more.begin(), {BIF_PROGRAM, "cost", "--function", "rsqrt", "--check", table});
  return run_process(more);
}

TEST(Guard, NoCountIsAboveTheSavedOneAndEpSavesAlmostAThird) {
  const GuardedCosts measured = guarded_costs();
  EXPECT_THAT(measured.left_out, IsEmpty());
  EXPECT_THAT(judge(measured, read_saved_table(BIF_SAVED_COSTS)).failures, IsEmpty())
      << "If the rise is meant, run: bif cost --save " BIF_SAVED_COSTS;
  EXPECT_LE(ep_share(measured.costs).value(), 0.7);
}

TEST(Guard, WithTheSameCompilerAnyRiseOrAMissingRowFails) {
  EXPECT_THAT(verdict_on(cost_of("exp_f32", 19, 30.07, 40, "changed"), "A").failures, IsEmpty());
  EXPECT_THAT(
      verdict_on(cost_of("exp_f32", 21, 30.08, 41), "A").failures,
      ElementsAre("exp f32 la bmg precise: 21 instructions executed on ordinary inputs, up from 20",
                  HasSubstr("30.08 instructions executed on wide inputs, up from 30.07"),
                  HasSubstr("41 instructions of code, up from 40")));
  EXPECT_THAT(verdict_on(cost_of("sin_f64", 1, 1, 1), "A").failures,
              ElementsAre("sin f64 la bmg precise: not in the table"));
}

TEST(Guard, AnotherCompilerCannotFailARowWhoseSpirvIsTheSame) {
  const Verdict verdict = verdict_on(cost_of("exp_f32", 200, 300, 400), "B");
  EXPECT_THAT(verdict.failures, IsEmpty());
  EXPECT_THAT(verdict.remarks, Contains(HasSubstr("the compiler did this")).Times(3));
}

TEST(Guard, WithAnotherCompilerAChangedRowFailsOnlyBeyondTheMargin) {
  EXPECT_THAT(verdict_on(cost_of("exp_f32", 29, 30, 54, "changed"), "B").failures, IsEmpty());
  const Verdict verdict = verdict_on(cost_of("exp_f32", 30, 30, 40, "changed"), "B");
  EXPECT_THAT(verdict.failures, ElementsAre(HasSubstr("up from 20; that is beyond the margin")));
  EXPECT_THAT(verdict.remarks, Contains(HasSubstr("25% plus 4 instructions")));
}

TEST(Guard, AMalformedTableIsRefusedAtItsLine) {
  const TemporaryFolder folder;
  const std::string start = saved_table({}, "A");
  for (const auto& [text, place] :
       {std::pair<std::string, std::string>("", "saved:1: "),
        {"exp\t9\n", "saved:1: "},
        {start + "exp\t9\n", "saved:3: "},
        {start + "exp\tf32\tla\tbmg\tprecise\tnan\t1\t1\t0\n", "'nan' is not a count"}}) {
    write_file(folder / "saved", text);
    EXPECT_THAT(error_of([&] { read_saved_table(folder / "saved"); }), HasSubstr(place));
  }
}

TEST(Guard, TheCommandFailsOnARiseOnlyIfTheTableIsOfItsCompiler) {
  const TemporaryFolder folder;
  const std::filesystem::path table = folder / "saved";
  run_checked({BIF_PROGRAM, "cost", "--function", "rsqrt", "--save", table});
  EXPECT_EQ(check(table).status, 0);

  const std::string lowered =
      std::regex_replace(read_file(table), std::regex("precise\t[0-9.]+"), "precise\t0");
  write_file(table, lowered);
  const ProcessResult same = check(table);
  EXPECT_EQ(same.status, 1);
  EXPECT_THAT(same.output, AllOf(HasSubstr("FAILED rsqrt f64 la pvc"), HasSubstr("cost --save")));

  write_file(table, "compiler\tIGC 2.0.0" + lowered.substr(lowered.find('\n')));
  const ProcessResult other = check(table);
  EXPECT_EQ(other.status, 0);
  EXPECT_THAT(other.output, HasSubstr("the compiler did this"));
}

TEST(Guard, TheOldCompilerChecksWhatItCanAndSavesNothing) {
  if (!system_has_igc_1()) {
    GTEST_SKIP() << "the ocloc on PATH is not of IGC 1.0";
  }
  const TemporaryFolder folder;
  const ProcessResult checked = check(BIF_SAVED_COSTS, {"--ocloc", system_ocloc});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.output, HasSubstr("does not know bmg"));
  const ProcessResult saved =
      check(BIF_SAVED_COSTS, {"--ocloc", system_ocloc, "--save", folder / "saved"});
  EXPECT_EQ(saved.status, 2);
  EXPECT_THAT(saved.errors, HasSubstr("a table needs executed counts"));
  EXPECT_FALSE(exists(folder / "saved"));
}

TEST(Guard, ATableOfVersion1IsEnforcedByItsOwnCompilerAloneAndCanBeReplaced) {
  const TemporaryFolder folder;
  const std::filesystem::path table = folder / "saved";
  write_file(table, std::regex_replace(read_file(BIF_VERSION_1 "/instructions.tsv"),
                                       std::regex("\t[0-9]+\n"), "\t0\n"));
  const Verdict verdict =
      judge({"IGC 2.0.0", guarded_costs({{"rsqrt"}}, true).costs}, read_saved_table(table));
  EXPECT_THAT(verdict.failures, IsEmpty());
  EXPECT_THAT(verdict.remarks, Contains(HasSubstr("rsqrt f32 la acm-g10 precise: ")));

  const bool has_its_compiler = xe::Compiler("pvc", system_ocloc).version() == version_1_compiler;
  EXPECT_EQ(check(table, {"--save", table}).status, has_its_compiler ? 1 : 0);
  EXPECT_EQ(read_saved_table(table).compiler, xe::Compiler().version());
}

} // namespace
} // namespace bif::test
