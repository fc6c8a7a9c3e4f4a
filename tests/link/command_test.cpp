// The linker as a process, and what it says of bad input.
#include "tests/link/support.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

namespace bif::test {
namespace {

using namespace testing;
using Strings = std::vector<std::string>;

class Command : public Test {
protected:
  ProcessResult bif(Strings arguments, const std::string& input = {}) {
    write_file(folder_ / "input", input);
    arguments.insert(arguments.begin(), BIF_PROGRAM);
    return run_process(arguments, {.environment = {"PATH=", "CONDA_PREFIX="},
                                   .folder = folder_.path(),
                                   .input = folder_ / "input"});
  }

  /// Expects exit 2 with the output untouched, and gives the message.
  std::string refusal(const Strings& arguments, const std::string& input) {
    write_file(folder_ / "out", "precious");
    const ProcessResult result = bif(arguments, input);
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(read_file(folder_ / "out"), "precious");
    return result.errors;
  }

  std::string refusal(const std::string& input) {
    return refusal({"link", "input", "-o", "out"}, input);
  }

  Words output() { return words_of(read_file(folder_ / "out")); }

  TemporaryFolder folder_;
  Words module_ = assemble(sample("features.spvasm"));
};

TEST_F(Command, LinksStandardInputToStandardOutputWithItsOptions) {
  const ProcessResult result = bif({"link", "-", "-o", "-", "--target", "intel-gpu",
                                    "-cl-unsafe-math-optimizations", "-cl-mad-enable"},
                                   bytes_of(module_));
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.errors, "");
  EXPECT_TRUE(result.output ==
              bytes_of(link(module_, {.target = Target::intel_gpu, .relaxed = true})));
}

TEST_F(Command, LinkSkipsTheDriversOtherOptionsWhereverTheyStand) {
  const ProcessResult result =
      bif({"link", "-D", "X=1", "-cl-std=CL3.0", "-I", "dir", "input", "-DX", "-w", "-g", "-oout",
           "-ze-opt-large-register-file", "-ze-opt-large-grf-kernel", "k", "-ze-fast-relaxed-math"},
          bytes_of(module_));
  ASSERT_EQ(result.errors, "");
  EXPECT_EQ(output(), link(module_, {.relaxed = true}));
}

TEST_F(Command, BadUsageNamesTheCause) {
  const std::pair<Strings, const char*> cases[] = {
      {{"link", "input", "-o", "out", "--acuracy=ha"}, "--acuracy"},
      {{"link", "input", "-o", "out", "-link-primitives"}, "-link-primitives"},
      {{"link", "input", "-o", "out", "-w", "second.spv"}, "second.spv"},
      {{"link", "input", "-o", "out", "-D"}, "-D needs a value"},
      {{"link", "input", "-o", "out", "--target", "amd"}, "unknown target 'amd'"},
      {{"link", "input", "-o", "out", "--target", "nvptx"}, "nvptx target has no SPIR-V"},
      {{"link", "input", "-o", "out", "--accuracy", "best"}, "unknown accuracy 'best'"},
      {{"link", "input"}, "--output is required"},
      {{"link", "absent.spv", "-o", "out"}, "absent.spv: No such file"},
      {{"link", ".", "-o", "out"}, "Is a directory"},
      {{"link", "input", "-o", "absent/out"}, "absent/out: No such file"},
      {{"link", "input", "-o", "/dev/full"}, "No space left"},
      {{"link", "/dev/zero", "-o", "out"}, "not SPIR-V"},
      {{"cc", "input", "-o", "out"}, "use `bif link`"}};
  for (const auto& [arguments, cause] : cases) {
    EXPECT_THAT(refusal(arguments, bytes_of(module_)), HasSubstr(cause));
  }
}

TEST_F(Command, OtherKindsOfInputAreNamedWithWhatToUse) {
  EXPECT_THAT(refusal(""), HasSubstr("input: this is empty"));
  EXPECT_THAT(refusal("BC\xC0\xDE\x35\x14"), ContainsRegex("LLVM bitcode.*llvm-spirv"));
  EXPECT_THAT(refusal(sample("program.cl")), ContainsRegex("source text.*bif cc"));
  EXPECT_THAT(refusal(sample("features.spvasm")), ContainsRegex("assembly.*spirv-as"));
  EXPECT_THAT(refusal(bytes_of(assemble("OpCapability Shader OpMemoryModel Logical GLSL450"))),
              ContainsRegex("Vulkan.*kernel module"));
}

TEST_F(Command, CorruptInputIsRefused) {
  const auto with = [&](std::size_t index, spirv::Word word) {
    Words changed = module_;
    changed[index] = word;
    return bytes_of(changed);
  };
  EXPECT_THAT(refusal(with(spirv::bound_index, 4'194'304)), HasSubstr("limit of 4194303"));
  EXPECT_THAT(refusal(with(spirv::bound_index, 9)), HasSubstr("outside the id bound"));
  EXPECT_THAT(refusal(with(spirv::version_index, 0x10700)), HasSubstr("version 1.7"));
  EXPECT_THAT(refusal(with(spirv::header_size, 0)), HasSubstr("length of 0"));
  EXPECT_THAT(refusal(with(module_.size() - 3, ~0U)), HasSubstr("OpStore uses %4294967295"));
  EXPECT_THAT(refusal(bytes_of(make_module({.body = "%r = OpExtInst %float %std exp %d"}))),
              HasSubstr("OpenCL.std has no float exp(double)"));
}

TEST(BadInput, EveryTruncationOfAKernelIsRefused) {
  const std::string bytes = bytes_of(assemble(sample("features.spvasm")));
  std::size_t accepted = 0;
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    accepted += error_of([&] { link(std::as_bytes(std::span(bytes).first(size)), {}); }).empty();
  }
  // Cut just after its OpMemoryModel, it is a whole and empty library.
  EXPECT_EQ(accepted, 1U);
}

TEST(BadInput, TheLargestIdBoundIsNotBad) {
  Words module = make_module({.body = "%r = OpExtInst %float %std exp %x"});
  module[spirv::bound_index] = spirv::max_bound;
  EXPECT_EQ(link_checked(module)[spirv::bound_index], spirv::max_bound);
}

TEST(BadInput, AShortFuzzingRunFindsNothing) {
  const TemporaryFolder corpus;
  const ProcessResult result = run_process(
      {BIF_FUZZER, "-seed=1", "-runs=10000", corpus.path(), BIF_SEEDS}, {.folder = corpus.path()});
  EXPECT_EQ(result.status, 0) << result.errors;
  EXPECT_THAT(result.errors, HasSubstr("Done 10000 runs"));
}

TEST_F(Command, CcLetsNoCallEscapeTheLibraryUnderFastMathAndOptimisation) {
  const std::string source = "float exp2f(float); kernel void k(global float* x) { "
                             "*x = exp(*x) + log(2.0f) + pow(*x, 2.0f) + exp2f(3.0f); }";
  ASSERT_EQ(bif({"cc", "-", "-o", "out", "-O2", "-cl-fast-relaxed-math"}, source).errors, "");
  EXPECT_THAT(copies(output()), IsSupersetOf({"bif.exp_f32.relaxed", "bif.log_f32.relaxed",
                                              "bif.pow_f32_f32.relaxed", "bif.exp2_f32.relaxed"}));
  EXPECT_THAT(driver_builtins(output()), IsEmpty());
}

} // namespace
} // namespace bif::test
