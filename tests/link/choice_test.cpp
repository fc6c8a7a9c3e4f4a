// One table of calls, which the SPIR-V linker and the LLVM plugin must serve alike. Each case is
// written once, in LLVM IR; the translator makes the linker's module from that.
#include "tests/link/plugin.h"
#include "tests/link/support.h"
#include "tools/core/catalogue/catalogue.h"
#include "tools/link/compiler/compile.h"

namespace bif::test {
namespace {

struct Case {
  std::string operation; ///< An operator on %x and %x, or the name of a function of %x.
  std::string expected;  ///< The builtin, `unchanged`, or the error.
  Options options = {};
  std::string max_error = {};
  std::string rounding = {}; ///< The number of an FPRoundingMode.
  std::string mode = {};     ///< The number of an execution mode of the kernel that calls.
  std::string attributes = {};
  std::string type = "float";
};

constexpr Options rounded = {.correctly_rounded_divide_sqrt = true};
constexpr Options ha = {.accuracy = Accuracy::ha};
constexpr Options ep = {.accuracy = Accuracy::ep};
constexpr Options relaxed = {.relaxed = true};
constexpr const char* unchanged = "unchanged";

std::vector<Case> cases() {
  return {
      {"fdiv", unchanged},
      {"fdiv", unchanged, ha},
      {"fdiv", unchanged, {}, "2.5"},
      {"fdiv", "divide_cr_f32_f32", {}, "2"},
      {"fdiv", "divide_cr_f32_f32", rounded},
      {"fdiv", "divide_cr_f32_f32", rounded, "2.5"},
      {"fdiv", "divide on float has no tier within 0.25 ULP", rounded, "0.25"},
      {"fdiv", "divide_cr_f32_f32", rounded, "", "0"},
      {"fdiv", unchanged, rounded, "", "1"},
      {"fdiv", unchanged, {}, "0.5", "2"},
      {"fdiv", unchanged, rounded, "", "", "4463"},
      {.operation = "fdiv", .expected = unchanged, .options = rounded, .type = "double"},
      {.operation = "fdiv", .expected = "divide_cr_f16_f16", .max_error = "0.5", .type = "half"},
      {"fmul", unchanged, {}, "0.5"},
      {"fadd", "arithmetic on float has no tier within 0.25 ULP", {}, "0.25"},
      {"_Z4sqrtf", unchanged},
      {"_Z4sqrtf", unchanged, {}, "3"},
      {"_Z4sqrtf", "sqrt_cr_f32", ha},
      {"_Z4sqrtf", "sqrt_cr_f32", rounded, "4"},
      {"_Z4sqrtf", unchanged, rounded, "", "3"},
      {"llvm.sqrt.f32", "sqrt_cr_f32", ha},
      {"llvm.sqrt.f32", unchanged, rounded, "", "2"},
      {"sqrtf", "sqrt_f32"},
      {"sqrtf", "sqrt_cr_f32", {}, "", "0"},
      {"sqrtf", unchanged, {}, "", "1"},
      {"_Z10native_sinf", unchanged},
      {"_Z10native_sinf", unchanged, {}, "8"},
      {"_Z22__spirv_ocl_native_sinf", unchanged, {}, "8"},
      {"_Z3expf", "exp_f32"},
      {"_Z3expf", "exp_ep_f32", ep},
      {"_Z3expf", "exp_f32", ep, "4"},
      {"_Z3expf", "exp_ha_f32", {}, "3.5"},
      {"_Z3expf", "exp_ha_f32", relaxed, "4"},
      {"_Z3expf", "exp on float has no tier within 0.5 ULP", {}, "0.5"},
      {"_Z3expf", "exp_f32", {}, "", "", "4462"},
      {"_Z3expf", unchanged, {}, "1", "", "4463"},
      {"_Z15__spirv_ocl_expf", unchanged, {}, "", "", "5620"},
      {"expf", unchanged, {}, "", "", "5621"},
      {"expf", unchanged, {}, "", "", "5622"},
      {"__imf_expf_la", "exp_f32", ep},
      {"__imf_expf_la", "exp_ha_f32", relaxed},
      {.operation = "_Z3expf", .expected = unchanged, .attributes = R"("VCFunction")"},
      {.operation = "_Z3expf",
       .expected = unchanged,
       .attributes = "!spirv.Decorations !{!{i32 5822, i32 32, i32 1}}"},
      {.operation = "_Z3abss", .expected = unchanged, .mode = "4463", .type = "i16"},
  };
}

std::string llvm_text(const Case& test) {
  const bool is_operator = test.operation.starts_with('f');
  std::string line =
      fmt::format(fmt::runtime(is_operator ? "{1} {0} %x, %x" : "call spir_func {0} @{1}({0} %x)"),
                  test.type, test.operation);
  if (!test.max_error.empty()) {
    line += fmt::format(fmt::runtime(is_operator ? R"(, !fpbuiltin-max-error !{{!"{}"}})"
                                                 : R"( "fpbuiltin-max-error"="{}")"),
                        test.max_error);
  }
  if (!test.rounding.empty()) {
    line += fmt::format(", !spirv.Decorations !{{!{{i32 39, i32 {}}}}}", test.rounding);
  }
  std::string text = fmt::format(R"(target triple = "spir64"
    define spir_func {0} @f({0} %x) {2} {{
      %y = {1}
      ret {0} %y }}
    define spir_kernel void @k({0} %x) {{
      %z = call spir_func {0} @f({0} %x)
      ret void }}
    !opencl.ocl.version = !{{!0}}
    !0 = !{{i32 2, i32 0}}
    )",
                                 test.type, line, test.attributes);
  if (!is_operator) {
    text += fmt::format("declare spir_func {0} @{1}({0})\n", test.type, test.operation);
  }
  if (!test.mode.empty()) {
    text += fmt::format("!spirv.ExecutionMode = !{{!1}}\n!1 = !{{ptr @k, i32 {}, i32 32}}\n",
                        test.mode);
  }
  return text;
}

class Choice : public Plugin {
protected:
  std::string by_plugin(const Case& test) {
    const ProcessResult result = try_import(
        llvm_text(test), {fmt::format("-bif-accuracy={}", name_of(test.options.accuracy)),
                          fmt::format("-bif-relaxed={}", test.options.relaxed),
                          fmt::format("-bif-correctly-rounded-divide-sqrt={}",
                                      test.options.correctly_rounded_divide_sqrt)});
    if (result.status != 0) {
      return result.errors.substr(result.errors.find("in f: ") + 6);
    }
    std::string chosen = builtin_in(result.output);
    EXPECT_EQ(chosen == unchanged, result.output.find("define internal") == std::string::npos);
    return chosen;
  }

  /// The translator drops most requests of its own accord, so they are added to its output.
  Words spirv_for(const Case& test) {
    Case plain = test;
    plain.max_error = plain.rounding = plain.mode = "";
    write("plain.ll", llvm_text(plain));
    run({"llvm-as", "plain.ll"});
    std::string text = disassemble(
        words_of(run({translator_program(), "--spirv-ext=+all", "plain.bc", "-o", "-"})));
    std::string decorations;
    if (!test.max_error.empty()) {
      decorations += "OpDecorate %y FPMaxErrorDecorationINTEL " + test.max_error + "\n";
    }
    if (!test.rounding.empty()) {
      decorations += "OpDecorate %y FPRoundingMode !" + test.rounding + "\n";
    }
    text.insert(text.find("OpDecorate"), decorations);
    if (!test.mode.empty()) {
      const std::size_t kernel = text.find('%', text.find("OpEntryPoint"));
      text.insert(text.find("OpSource"),
                  fmt::format("OpExecutionMode {} !{} 32\n",
                              text.substr(kernel, text.find(' ', kernel) - kernel), test.mode));
    }
    return assemble(text, 4);
  }

  std::string by_linker(const Case& test) {
    const Words module = spirv_for(test);
    std::string text;
    std::string error = error_of([&] { text = disassemble(link(module, test.options)); });
    const std::size_t result = text.find("%y = ");
    if (result == std::string::npos) {
      return error;
    }
    const std::size_t copy = text.find("%bif_", result);
    if (copy > text.find('\n', result)) {
      return unchanged;
    }
    const std::string name = text.substr(copy + 5, text.find(' ', copy) - copy - 5);
    return name.substr(0, name.find("_relaxed"));
  }
};

TEST_F(Choice, TheLinkerAndThePluginChooseAlike) {
  for (const Case& test : cases()) {
    SCOPED_TRACE(llvm_text(test));
    EXPECT_THAT(by_plugin(test), testing::StartsWith(test.expected));
    EXPECT_THAT(by_linker(test), testing::StartsWith(test.expected));
  }
}

} // namespace
} // namespace bif::test
