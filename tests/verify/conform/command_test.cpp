#include "tests/verify/conform/support.h"
#include "tools/core/support/process.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace bif::conform {
namespace {

ProcessResult bif(const std::string& words, const std::filesystem::path& folder = {}) {
  std::vector<std::string> command = split_words(words);
  command.insert(command.begin(), BIF_PROGRAM);
  return run_process(command, {.folder = folder});
}

/// The rest of the first line that holds `label`.
std::string after(const std::string& text, const std::string& label) {
  const std::size_t found = text.find(label);
  if (found == std::string::npos) {
    throw Error("no {} in {}", label, text);
  }
  const std::size_t start = text.find_first_not_of(' ', found + label.size());
  return text.substr(start, text.find('\n', start) - start);
}

void expect_failure_repeats(const std::string& options) {
  const ProcessResult run = bif("conform --type f32 --variant precise " + options);
  ASSERT_EQ(run.status, 1) << run.output << run.errors;
  const ProcessResult repeat = bif("eval " + after(run.output, "  bif eval"));
  EXPECT_EQ(repeat.status, 1) << repeat.output << repeat.errors;
  EXPECT_EQ(after(repeat.output, "\ngot"), after(run.output, "  got"));
}

TEST(ConformCommand, FailsTanAtFourTenthsOfAnUlpAndSaysHowToRepeatIt) {
  expect_failure_repeats("--function tan --accuracy la --width 1 --max-ulp 0.4");
}

TEST(ConformCommand, SaysHowToRepeatAFailureOfAVectorOrOfTheModel) {
  expect_failure_repeats("--function pown --accuracy ha --width 3 --max-ulp 0.4");
  expect_failure_repeats("--function exp2 --accuracy la --device host --max-ulp 1");
}

TEST(ConformCommand, GivesTheDriverExactlyItsOptionsAndQuotesThemForAShell) {
  for (const std::string options : {"", "-cl-mad-enable -D A=$b"}) {
    const ProcessResult run = run_process({BIF_PROGRAM, "conform", "--function=tan", "--type=f64",
                                           "--width=1", "--accuracy=la", "--variant=relaxed",
                                           "--max-ulp=0.4", "--driver-options", options});
    const std::string words = after(run.output, "  bif eval");
    EXPECT_TRUE(words.ends_with("--driver-options '" + options + "'")) << words;
    const ProcessResult repeat =
        run_process({"/bin/sh", "-c", "\"$0\" eval " + words, BIF_PROGRAM});
    EXPECT_EQ(repeat.status, 1) << repeat.errors;
    EXPECT_TRUE(after(repeat.output, "\nbuiltin").ends_with("driver options '" + options + "'"));
  }
  EXPECT_EQ(bif("eval sin f32 1 --driver-options -no-such-option").status, 2);
}

TEST(EvalCommand, TakesItsVariantFromBuildOptionsInEitherSpelling) {
  const std::pair<const char*, const char*> cases[] = {
      {"-ze-fast-relaxed-math", "la relaxed"},
      {"-cl-denorms-are-zero", "la flush"},
      {"-cl-fast-relaxed-math -cl-denorms-are-zero", "la relaxed-flush"},
      {"--variant relaxed-flush", "la relaxed-flush"}};
  for (const auto& [options, variant] : cases) {
    const ProcessResult run = bif(fmt::format("eval sin f32 -1 --device host {}", options));
    EXPECT_TRUE(after(run.output, "\nbuiltin").ends_with(variant)) << options;
  }
}

TEST(ConformCommand, NamesItsDeviceAndWhatItSkipped) {
  const ProcessResult run =
      bif("conform --function fabs --width 1 --variant precise --device pocl");
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_TRUE(run.output.starts_with("device: pocl"));
  EXPECT_EQ(after(run.output, "Skipped because"), "the device has no f16: fabs");
}

TEST(ConformCommand, TestsTheDriversOwnBuiltinsOnRequest) {
  const std::string options = "conform --function tan --type f32 --width 1 --variant precise";
  const ProcessResult theirs = bif(options + " --builtins driver");
  EXPECT_EQ(theirs.status, 0) << theirs.errors;
  EXPECT_NE(after(theirs.output, "driver    la precise"), after(bif(options).output, "la precise"));
}

TEST(ConformCommand, WritesShardsThatReportMerges) {
  const TemporaryFolder folder;
  for (const std::string shard : {"1", "2"}) {
    const std::string options =
        fmt::format("--device host --function erf --shard {0}/2 --json {0}", shard);
    ASSERT_EQ(bif("conform " + options, folder.path()).status, 0);
  }
  EXPECT_EQ(bif("report 1 --json all", folder.path()).status, 2);
  EXPECT_EQ(bif("report 1 2 --accuracy-table page", folder.path()).status, 2);
  EXPECT_FALSE(exists(folder / "all") || exists(folder / "page"));
  EXPECT_EQ(bif("report 1 2 --json all --junit xml --html html", folder.path()).status, 0);
  EXPECT_EQ(bif("report all --accuracy-table page", folder.path()).status, 0);
  EXPECT_TRUE(read_file(folder / "xml").starts_with("<?xml"));
  EXPECT_TRUE(read_file(folder / "page").starts_with("# Accuracy"));
}

TEST(Commands, RefuseBadUsageAndNameTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"conform --function sine", "sine"},
      {"conform --type f128", "f128"},
      {"conform --width 5", "'5'"},
      {"conform --variant fast", "fast"},
      {"conform --shard 3/2", "3/2"},
      {"conform --max-ulp nan", "--max-ulp"},
      {"conform --model exact", "--device host"},
      {"conform --device host --model exp2=2", "exp2=2"},
      {"conform --device host --driver-options -w", "--driver-options"},
      {"eval sin f32 1 -ze-opt-disable", "-ze-opt-disable"},
      {"conform --json missing/report.json", "missing"},
      {"conform --function half_sin --type f64", "no builtin matches"},
      {"eval sin f32", "usage"},
      {"eval sin f32 one", "'one'"},
      {"eval sin f32 1 2", "1 argument"},
      {"eval pow f32 1,2 3", "2 lane"},
      {"eval sin f32 1,2,3,4,5", "lanes"},
      {"eval sin f32 1 --fast", "--fast"},
      {"list --group maths", "maths"}};
  for (const auto& [words, cause] : cases) {
    const ProcessResult run = bif(words);
    EXPECT_EQ(run.status, 2) << words;
    EXPECT_NE(run.errors.find(cause), std::string::npos) << words << ": " << run.errors;
  }
}

TEST(EvalCommand, PrintsTheDevicesValueBesideTheExactOne) {
  const ProcessResult run = bif("eval sin f32 0x1p100");
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_TRUE(after(run.output, "\nexact").starts_with("-0.87218360541826730978"));
  EXPECT_EQ(after(bif("eval pow f64 -inf -3").output, "\ngot"), "-0");
}

TEST(EvalCommand, PrintsTheTrueErrorAndSaysWhatItDoesNotJudge) {
  const auto eval = [](const std::string& words) {
    const std::string output = bif("eval " + words + " --device host").output;
    return std::pair(after(output, "\nerror"), after(output, "\nverdict").substr(0, 10));
  };
  const std::pair<const char*, const char*> inexact[] = {
      {"sin f32 100 --accuracy ep --variant relaxed", "ok"},
      {"exp f32 -90 --variant flush", "ok"},
      {"sin f32 100 --variant relaxed", "not judged"},
      {"fast_length f32 1e30,1e30", "not judged"}};
  for (const auto& [words, verdict] : inexact) {
    EXPECT_NE(eval(words).first, "0.000") << words;
    EXPECT_EQ(eval(words).second, verdict) << words;
  }
  EXPECT_EQ(eval("fclamp f32 1 3 2"), std::pair(std::string("-"), std::string("not judged")));
}

TEST(ListCommand, ShowsBoundsAndNames) {
  EXPECT_TRUE(after(bif("list --group math").output, "\ncbrt").starts_with("math   2 "));
  EXPECT_NE(bif("list --function j0 --symbols").output.find("__imf_j0f"), std::string::npos);
}

} // namespace
} // namespace bif::conform
