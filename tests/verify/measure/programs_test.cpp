#include "tests/device/calls.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/device/modules.h"
#include "tools/device/ptx.h"
#include "tools/verify/measure/programs_report.h"

#include <cmath>
#include <numbers>

namespace bif::test {
namespace {

using namespace measure;
using device::Module;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Floats = std::vector<float>;
using Doubles = std::vector<double>;

constexpr ProgramOptions quick = {.options = {}, .is_large = false, .samples = 1, .builds = 1};

Example example(const std::string& name) {
  return select_examples(std::array{name}).front();
}

void run_with_ours(const Example& program, Job& job) {
  run(job, *build_source(*device::open_device("intel-cpu"), program.source, {}), program.kernel);
}

/// A real device, which keeps the modules that it is given, and may change them first.
struct WatchedDevice : device::Device {
  [[nodiscard]] const device::DeviceInfo& info() const override { return described; }

  std::unique_ptr<device::Program> build(const Module& module) override {
    modules.push_back(module);
    tamper(modules.back());
    return real->build(modules.back());
  }

  std::unique_ptr<Device> real = device::open_device("intel-cpu");
  device::DeviceInfo described = real->info();
  std::vector<Module> modules;
  std::function<void(Module&)> tamper = [](Module&) {};
};

TEST(Programs, BlackScholesGivesTheFormulasPrices) {
  Job job = {1, Doubles(2), {Doubles{42}, Doubles{40}, Doubles{0.5}, Doubles{0.1}, Doubles{0.2}}};
  run_with_ours(example("black-scholes-double"), job);
  EXPECT_THAT(std::get<Doubles>(job.output),
              testing::Pointwise(testing::DoubleNear(1e-4), {4.7594, 0.8086}));
}

TEST(Programs, SoftmaxNormalisesTheExponentialsOfGelu) {
  Job job = {2, Floats(4), {Floats{1, 3, 0, 3}}, {2, 2}};
  run_with_ours(example("softmax-gelu"), job);
  const float weight = std::exp(std::erfc(-1 / std::numbers::sqrt2_v<float>) / 2);
  EXPECT_THAT(std::get<Floats>(job.output),
              testing::Pointwise(testing::FloatNear(1e-6),
                                 {weight / (weight + 1), 0.5F, 1 / (weight + 1), 0.5F}));
}

TEST(Programs, TheSidesDifferInTheirBuiltinsAndNoModuleIsBuiltTwice) {
  WatchedDevice device;
  const TimedProgram result = time_program(device, example("softmax-gelu"), quick);
  EXPECT_TRUE(result.check.agrees);
  EXPECT_THAT(result.check.primitives, testing::ElementsAre("fmax"));

  ASSERT_EQ(device.modules.size(), 4U);
  const auto proof = [&](std::size_t i) {
    return error_of(
        [&] { device::require_ours(std::as_bytes(std::span(device.modules[i].contents)), {}); });
  };
  EXPECT_EQ(proof(2), "");
  EXPECT_THAT(proof(3), HasSubstr("leaves to the driver: erf, exp"));
  EXPECT_TRUE(device.modules[0].contents != device.modules[2].contents);
  EXPECT_TRUE(device.modules[1].contents != device.modules[3].contents);
}

TEST(Programs, ADriverWithAWrongBuiltinDisagrees) {
  WatchedDevice device;
  // The driver's side calls sin for erf: an OpExtInst has the instruction's number in its fifth
  // word.
  device.tamper = [](Module& module) {
    const std::span words(reinterpret_cast<std::uint32_t*>(module.contents.data()),
                          module.contents.size() / 4);
    constexpr std::uint32_t unary_instruction = 6 << 16 | 12;
    for (std::size_t i = 5; i < words.size(); i += words[i] >> 16) {
      if (words[i] == unary_instruction &&
          words[i + 4] == catalogue::find_function("erf")->opcode) {
        words[i + 4] = *catalogue::find_function("sin")->opcode;
      }
    }
  };
  const TimedProgram result = time_program(device, example("softmax-gelu"), quick);
  EXPECT_FALSE(result.check.agrees);
  const ProgramResults results = {device.info(), {}, {result}};
  EXPECT_FALSE(results.agree());
  EXPECT_THAT(to_text(programs_report(results)), HasSubstr("DIFFER"));
}

TEST(Programs, OnlyAChaoticProgramMayHaveAnOutlierAndNoneANan) {
  const Floats reference(1000, 2);
  Floats values = reference;
  values[7] = 1;
  EXPECT_EQ(difference(values, reference).largest, 0.5);
  EXPECT_TRUE(is_tolerable(difference(values, reference), example("mandelbulb"), {}));
  EXPECT_FALSE(
      is_tolerable(difference(values, reference), example("black-scholes"), {.relaxed = true}));
  values[7] = NAN;
  EXPECT_FALSE(is_tolerable(difference(values, reference), example("mandelbulb"), {}));
}

TEST(Programs, TheIntelGpuCountHoldsWhatIsLeftInASubroutine) {
  const Module module = device::make_module(Module::Format::spirv, R"(
      __attribute__((noinline)) float f(float x) { return tgamma(x); }
      kernel void k(global float* xs) { xs[0] = f(xs[0]) + f(xs[1]); })",
                                            {.options = {}, .driver_builtins = true});
  const std::string listing = xe::Compiler().compile(module.contents, "").listings.at("k");
  const std::string code = bare_code(listing);
  EXPECT_THAT(code, AllOf(HasSubstr("call"), HasSubstr("ret")));
  EXPECT_EQ(code_size(listing).instructions, std::ranges::count(code, '\n'));
}

TEST(Programs, TheExecutedCountFollowsALoopThatTheCodeSizeCountsOnce) {
  const CountedProgram result =
      count_program(xe::Compiler(), example("softmax-gelu"), {.target = Target::intel_gpu}, 1);
  EXPECT_TRUE(result.check.value().agrees);
  for (const CountedSide& side : {result.ours, result.driver}) {
    EXPECT_GT(side.executed.value().total(), 10 * side.size.instructions);
  }
}

TEST(Programs, OutputsThatDifferOnTheInterpreterFail) {
  Example program = example("softmax-gelu");
  // No two libraries round every exponential alike, so the last bits tell the sides apart.
  program.source =
      R"(kernel void softmax_gelu(global float* ys, global const float* xs, uint n, uint features) {
    for (size_t i = get_global_id(0); i < n * features; i += n) ys[i] = as_uint(exp(xs[i])) & 1; })";
  for (const Options& options : {Options{}, Options{.relaxed = true}}) {
    const ProgramResults results = {
        .device = {},
        .options = options,
        .counted = {count_program(xe::Compiler(), program, options, 1)}};
    EXPECT_FALSE(results.agree());
    EXPECT_EQ(results.counted[0].check.value().is_against_precise, options.relaxed);
  }
}

TEST(Programs, OnTheInterpreterNoRunIsTimed) {
  EXPECT_THAT(run_checked({BIF_PROGRAM, "programs", "--program", "black-scholes", "--device",
                           "xe:pvc", "--builds", "1", "--json", "-"})
                  .output,
              AllOf(HasSubstr(R"("runs": [])"), HasSubstr(R"("builds": [])"),
                    HasSubstr(R"("gpu": "pvc")"), HasSubstr(R"("outputs": "agree")")));
}

TEST(Programs, AGpuThatIsNotInterpretedGetsItsCodeSizeAlone) {
  const xe::Compiler compiler("acm-g10");
  EXPECT_THAT(to_text(programs_report(
                  {.device = {},
                   .options = {},
                   .compiler = compiler,
                   .counted = {count_program(compiler, example("black-scholes"), {}, 1)}})),
              AllOf(HasSubstr("only the code size"), HasSubstr("driver code size"),
                    Not(HasSubstr("driver executed"))));
}

TEST(Programs, TheCommandRunsInAnyFolderAndWritesJson) {
  const TemporaryFolder folder;
  run_checked({BIF_PROGRAM, "programs", "--program", "black-scholes-double", "--device",
               "intel-cpu", "--size", "small", "--builds", "1", "-cl-fast-relaxed-math", "--json",
               "a b.json"},
              {.folder = folder.path()});
  EXPECT_THAT(read_file(folder / "a b.json"),
              AllOf(HasSubstr(R"("format": "bif-programs")"), HasSubstr(R"("outputs": "agree")"),
                    testing::ContainsRegex(R"("executed": [0-9.]+,)"),
                    HasSubstr(R"("compiler": "IGC )"), HasSubstr(R"("run ms")")));
}

TEST(Programs, BadOptionsAreRefused) {
  const auto errors = [](const char* option, const char* value) {
    const ProcessResult result = run_process({BIF_PROGRAM, "programs", option, value});
    EXPECT_EQ(result.status, 2);
    return result.errors;
  };
  EXPECT_THAT(errors("--program", "pi"), HasSubstr("'pi'; the programs are mandelbulb, "));
  EXPECT_THAT(errors("--builds", "0"), HasSubstr("from 1 to"));
  EXPECT_THAT(errors("--gpu", "nonsense"), HasSubstr("the GPU 'nonsense'"));
  EXPECT_THAT(errors("--device=xe", "--size=large"), HasSubstr("runs only --size small"));
  EXPECT_THAT(errors("--device=xe", "--no-ocloc"), HasSubstr("--no-ocloc cannot go with"));
}

TEST(Programs, EachIsPreparedAsPtxThatCallsNothing) {
  const TemporaryFolder folder;
  run_checked({BIF_PROGRAM, "prepare", "programs", "-o", folder.path()});
  for (const Example& program : select_examples({})) {
    const auto file = device::ptx_file_name(program.source, {}, device::Calls::by_name);
    EXPECT_THAT(read_file(folder / file), AllOf(HasSubstr(".entry " + program.kernel),
                                                Not(HasSubstr(".extern")), Not(HasSubstr("call"))));
    EXPECT_NE(file, device::ptx_file_name(program.source, {.accuracy = Accuracy::ha},
                                          device::Calls::by_name));
  }
}

} // namespace
} // namespace bif::test
