#include "tests/link/plugin.h"
#include "tools/device/devices.h"

#include <cmath>

namespace bif {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(Plugin, ImportsOnlyWhatIsCalledAsInternalCopiesWithNoFlagLeft) {
  const std::string text =
      import(calling("_Z15__spirv_ocl_expDv4_f", "<4 x float>") + "declare float @logf(float)\n");
  EXPECT_THAT(
      text, AllOf(testing::ContainsRegex("define internal [^@]*@__builtin_spirv_OpenCL_exp_f32"),
                  Not(HasSubstr("log")), Not(HasSubstr("f64")), Not(HasSubstr("FastRelaxedMath"))));
  write("out.ll", text);
  run({"llvm-as", "out.ll"});
  EXPECT_THAT(exported_by("out.bc"), ElementsAre("f"));
  EXPECT_THAT(undefined_in("out.bc"), IsEmpty());
}

TEST_F(Plugin, AFlagComesFromTheOptionOrElseTheModule) {
  const std::string sine = calling("sinf");
  const std::string flagged = sine + "@__bif_flag_FastRelaxedMath = addrspace(2) constant i8 1\n";
  EXPECT_THAT(import(sine), HasSubstr(" br "));
  EXPECT_THAT(import(sine, {"-bif-relaxed"}), Not(HasSubstr(" br ")));
  EXPECT_THAT(import(flagged), Not(HasSubstr(" br ")));
  EXPECT_THAT(import(flagged, {"-bif-relaxed=false"}), HasSubstr(" br "));
}

TEST_F(Plugin, TheTargetChoosesThePrimitives) {
  EXPECT_THAT(import(calling("expf")), Not(HasSubstr("llvm.exp2")));
  EXPECT_THAT(import(calling("expf"), {"-bif-target=intel-gpu"}), HasSubstr("llvm.exp2"));
  EXPECT_THAT(import("target triple = \"nvptx64-nvidia-cuda\"\n" + calling("expf")),
              HasSubstr("ex2.approx"));
}

TEST_F(Plugin, ACallsMaxErrorOverridesTheModulesTier) {
  const Names ep = {"-bif-accuracy=ep"};
  EXPECT_EQ(choice(calling("expf"), ep), "exp_ep_f32");
  EXPECT_EQ(choice(calling("__imf_expf_la"), ep), "exp_f32");
  EXPECT_EQ(choice(calling("expf", "float", "4.0"), ep), "exp_f32");
  EXPECT_EQ(choice(calling("_Z15__spirv_ocl_expDv8_d", "<8 x double>", "1.000000"), ep),
            "exp_ha_v8f64");
  EXPECT_EQ(choice(calling("llvm.exp.f32", "float", "8192")), "exp_ep_f32");
  EXPECT_EQ(choice(calling("llvm.exp.f32"), ep), "unchanged");
}

TEST_F(Plugin, AStatedBoundHoldsUnderTheRelaxedFlag) {
  const std::string flag = "@__FastRelaxedMath = addrspace(2) constant i32 1\n";
  EXPECT_EQ(choice(calling("expf", "float", "4.0"), {"-bif-relaxed"}), "exp_ha_f32");
  EXPECT_EQ(choice(calling("__imf_sinf_la") + flag), "sin_ha_f32");
  EXPECT_EQ(choice(calling("sinf") + flag), "sin_f32");
}

TEST_F(Plugin, FloatDivideAndSqrtAreRoundedCorrectlyOnRequest) {
  const Names rounded = {"-bif-correctly-rounded-divide-sqrt"};
  EXPECT_EQ(choice(dividing("float", "")), "unchanged");
  EXPECT_EQ(choice(dividing("double", "0.5")), "unchanged");
  EXPECT_EQ(choice(dividing("half", "0.5")), "divide_cr_f16_f16");
  EXPECT_EQ(choice(dividing("float", ""), rounded), "divide_cr_f32_f32");
  EXPECT_EQ(choice(dividing("<3 x float>", "2.4")), "divide_cr_v3f32_v3f32");
  EXPECT_EQ(choice(calling("llvm.sqrt.f32"), rounded), "sqrt_cr_f32");
  EXPECT_EQ(choice(calling("_Z16__spirv_ocl_sqrtDv2_f", "<2 x float>", "0.5")), "sqrt_cr_v2f32");
}

TEST_F(Plugin, WhatCannotBeDoneIsAnErrorThatNamesTheCause) {
  const auto expect_error = [&](const std::string& module, const Names& options,
                                const char* message) {
    const ProcessResult result = try_import(module, options);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr(message));
  };
  expect_error(calling("expf", "float", "0.5"), {},
               "in f: exp on float has no tier within 0.5 ULP; available: ha (1 ULP)");
  expect_error(calling("expf", "float", "tight"), {}, "'tight', which is not a number");
  expect_error(dividing("float", "0.25"), {}, "divide on float has no tier within 0.25 ULP");
  expect_error(calling("expf"), {"-bif-library=missing.bc"}, "missing.bc");
  expect_error("target triple = \"x86_64-linux-gnu\"\n" + calling("expf"), {},
               "the module is for 'x86_64-linux-gnu'");
}

TEST_F(Plugin, NamesThatTheModuleUsesForOtherThingsAreLeftAlone) {
  const std::string text = import(calling("expf") + R"(
    @y0 = external addrspace(1) global i32
    declare i32 @log(ptr)
    define float @sinf(float %x) { ret float 42.0 }
    define i32 @g() { %s = call float @sinf(float 0.0)  %n = call i32 @log(ptr null)  ret i32 %n })");
  EXPECT_THAT(text, AllOf(HasSubstr("@y0 = external"), HasSubstr("declare i32 @log(ptr)"),
                          HasSubstr("call float @sinf"), HasSubstr("ret float 4.2"),
                          HasSubstr("OpenCL_exp_f32")));
}

TEST_F(Plugin, ACNameTakesItsAddressSpaceFromTheCall) {
  EXPECT_EQ(choice(R"(declare float @frexpf(float, ptr addrspace(3))
    define float @f(float %x, ptr addrspace(3) %p) { %y = call float @frexpf(float %x, ptr addrspace(3) %p)  ret float %y })"),
            "frexp_f32_p3i32");
}

TEST_F(Plugin, ACallInAnotherRoundingModeKeepsItsNameWhileOthersOfItAreLinked) {
  const std::string symbol = "__builtin_spirv_OpenCL_exp_f32";
  for (const std::string attribute : {"strictfp", R"("VCFloatControl"="48")"}) {
    const std::string text = import(
        calling(symbol) + fmt::format("define float @g(float %x) {1} {{\n"
                                      "%left = call float @{0}(float %x) {1}\n ret float %left }}",
                                      symbol, attribute));
    EXPECT_THAT(text, AllOf(HasSubstr("declare float @" + symbol + "("),
                            HasSubstr("%left = call float @" + symbol + "("),
                            HasSubstr("%y = call spir_func float @" + symbol + ".copy.")));
  }
}

TEST_F(Plugin, CopiesOfDifferentVariantsHaveDifferentNames) {
  const auto name_with = [&](const std::vector<std::string>& options) {
    const std::string text = import(calling("exp10f"), options);
    const std::size_t start = text.find("@__builtin_spirv_OpenCL_exp10_f32");
    return text.substr(start, text.find('(', start) - start);
  };
  EXPECT_EQ(name_with({}), name_with({}));
  EXPECT_NE(name_with({}), name_with({"-bif-relaxed"}));
  EXPECT_NE(name_with({}), name_with({"-bif-target=intel-gpu"}));
}

TEST_F(Plugin, ForACpuEveryCallOfThreeLanesIsInlined) {
  const std::string module = calling("_Z15__spirv_ocl_sinDv3_f", "<3 x float>");
  const auto is_inlined = testing::ContainsRegex("alwaysinline[^@]*@f\\(");
  EXPECT_THAT(import(module), is_inlined);
  EXPECT_THAT(import(module, {"-bif-target=intel-gpu"}), Not(is_inlined));
}

TEST_F(Plugin, ClangResolvesOrdinaryOpenClCAndTakesOptions) {
  write("in.cl", "float4 f(float4 x) { return pow(fabs(x), x); }");
  const std::string plugin = shipped("libbif-plugin.so");
  const std::string text =
      run({"clang", "--target=spir64", "-O0", "-fplugin=" + plugin, "-fpass-plugin=" + plugin,
           "-mllvm", "-bif-accuracy=ha", "-emit-llvm", "-S", "in.cl", "-o", "-"});
  EXPECT_THAT(text,
              AllOf(Not(HasSubstr("_Z3pow")), HasSubstr("_Z4fabs"), HasSubstr("pow_ha_f32_f32")));
}

TEST_F(Plugin, TheExampleGivesRightValuesEachWay) {
  run({example("llvm/build"), BIF_BUILD_FOLDER, folder.path()});
  const auto cpu = device::open_device("intel-cpu");
  for (const std::string way : {"clang", "opt", "link"}) {
    EXPECT_THAT(undefined_in(way + ".bc"), ElementsAre("_Z13get_global_idj")) << way;
    std::vector<float> values = {1, 0x1p100F, 10, 2.4048256F};
    const std::vector<double> exact = {std::sin(1.0), std::sin(0x1p100), std::log(10.0),
                                       ::j0(values[3])};
    cpu->build({.contents = read_file(folder / (way + ".spv"))})
        ->run({.kernel = "example", .arguments = {device::Argument::in_out(values)}});
    for (std::size_t i = 0; i < values.size(); ++i) {
      EXPECT_FLOAT_EQ(values[i], static_cast<float>(exact[i])) << way;
    }
  }
}

} // namespace
} // namespace bif
