// Which code a call gets: by target, flag, tier and denormal mode.
#include "tests/link/support.h"

#include <fmt/format.h>

namespace bif::test {
namespace {

using namespace testing;

Words call(const std::string& instruction, const Options& options = {}) {
  return link_checked(make_module({.body = "%r = " + instruction}), options);
}

Parts bounded(const std::string& instruction, const std::string& ulps) {
  return {.requirements = "OpCapability FPMaxErrorINTEL OpExtension \"SPV_INTEL_fp_max_error\"",
          .decorations = "OpDecorate %r FPMaxErrorDecorationINTEL " + ulps + "\n",
          .body = "%r = " + instruction + "\n"};
}

constexpr const char* float_exp = "OpExtInst %float %std exp %x";
constexpr const char* float_log = "OpExtInst %float %std log %x";
constexpr const char* float_sqrt = "OpExtInst %float %std sqrt %x";

TEST(Variants, PrimitivesPassThroughUnlessAskedFor) {
  for (const std::string name : {"floor", "sqrt", "native_sin"}) {
    const std::string instruction = "OpExtInst %float %std " + name + " %x";
    EXPECT_THAT(driver_builtins(call(instruction)), ElementsAre(name));
    EXPECT_THAT(driver_builtins(call(instruction, {.link_primitives = true})), IsEmpty());
  }
}

TEST(Variants, AUsersExp2IsLinkedButTheOneInsideACopyIsNot) {
  const Words linked = call("OpExtInst %float %std exp2 %x", {.target = Target::intel_gpu});
  EXPECT_THAT(copies(linked), Contains("bif.exp2_f32.intel_gpu"));
  EXPECT_THAT(disassemble(linked), HasSubstr(" exp2 %"));
  EXPECT_THAT(driver_builtins(linked), IsEmpty());
}

TEST(Variants, TheRelaxedFlagLinksOtherAndShorterCode) {
  const char* pow = "OpExtInst %float %std pow %x %x";
  const Words relaxed = call(pow, {.target = Target::intel_gpu, .relaxed = true});
  EXPECT_LT(relaxed.size(), call(pow, {.target = Target::intel_gpu}).size());
  EXPECT_THAT(copies(relaxed), ElementsAre("bif.pow_f32_f32.intel_gpu.relaxed"));
}

TEST(Variants, ManyCallsShareOneCopy) {
  const Words linked = link_checked(
      make_module({.body = "%a = OpExtInst %float %std exp %x %b = OpExtInst %float4 %std exp %v "
                           "%c = OpExtInst %float %std exp %a"}));
  EXPECT_THAT(copies(linked), AllOf(Contains(StartsWith("bif.exp_f32")).Times(1),
                                    Contains(StartsWith("bif.exp_v4f32")).Times(1)));
}

TEST(Tiers, TheOptionChoosesForTheWholeModule) {
  EXPECT_THAT(copies(call(float_exp, {.accuracy = Accuracy::ha})), Contains("bif.exp_ha_f32"));
  EXPECT_THAT(copies(call(float_exp, {.accuracy = Accuracy::ep})), Contains("bif.exp_ep_f32"));
}

TEST(Tiers, AFunctionWithoutTheTierUsesTheNextTighterOne) {
  const char* fmod = "OpExtInst %float %std fmod %x %x";
  EXPECT_EQ(call(fmod, {.accuracy = Accuracy::ep}), call(fmod));
  EXPECT_EQ(call(fmod, {.accuracy = Accuracy::ha}), call(fmod));
  EXPECT_THAT(copies(call(float_sqrt, {.accuracy = Accuracy::ha})), Contains("bif.sqrt_cr_f32"));
}

TEST(Tiers, WhenNoneIsTightEnoughTheErrorListsThem) {
  EXPECT_EQ(error_of([] { call("OpExtInst %float %std tgamma %x", {.accuracy = Accuracy::ha}); }),
            "tgamma on float has no tier within 1 ULP; available: la (4 ULP)");
  EXPECT_EQ(error_of([] { link(make_module(bounded(float_exp, "0.75")), {}); }),
            "exp on float has no tier within 0.75 ULP; available: ha (1 ULP), la (3 ULP), "
            "ep (4096 ULP)");
  EXPECT_THAT(error_of([] { link(make_module(bounded("OpFDiv %float %x %x", "0.25")), {}); }),
              HasSubstr("available: cr (0.5 ULP)"));
}

TEST(Tiers, ADecorationChoosesForOneCallAndThenNeedsNoExtension) {
  const std::string cases[][3] = {{float_exp, "1", "bif.exp_ha_f32"},
                                  {float_exp, "3.5", "bif.exp_ha_f32"},
                                  {float_exp, "4", "bif.exp_f32"},
                                  {float_exp, "4095", "bif.exp_f32"},
                                  {float_exp, "4096", "bif.exp_ep_f32"},
                                  {"OpExtInst %float4 %std exp %v", "1", "bif.exp_ha_v4f32"},
                                  {"OpExtInst %double %std exp %d", "4096", "bif.exp_f64"},
                                  {"OpExtInst %double %std exp %d", "67108864", "bif.exp_ep_f64"},
                                  {float_sqrt, "0.5", "bif.sqrt_cr_f32"},
                                  {"OpFDiv %float %x %x", "2", "bif.divide_cr_f32_f32"},
                                  {"OpFDiv %float4 %v %v", "0.5", "bif.divide_cr_v4f32_v4f32"}};
  for (const auto& [instruction, ulps, expected] : cases) {
    const Words linked = link_checked(make_module(bounded(instruction, ulps)));
    EXPECT_THAT(copies(linked), Contains(expected)) << ulps;
    EXPECT_THAT(disassemble(linked), Not(ContainsRegex("FPMaxError|fp_max_error")));
  }
}

TEST(Tiers, ABoundThatTheDeviceMeetsIsDroppedWithNothingLinked) {
  for (const Parts& parts : {bounded(float_sqrt, "3"), bounded("OpFDiv %float %x %x", "2.5"),
                             bounded("OpFDiv %double %d %d", "0.5")}) {
    EXPECT_THAT(disassemble(link_checked(make_module(parts))),
                Not(ContainsRegex("bif|FPMaxError")));
  }
}

TEST(Tiers, TheExtensionStaysForACallThatOnlyTheDeviceCanResolve) {
  const Words module = make_module(bounded("OpExtInst %float %std native_sin %x", "8"));
  EXPECT_EQ(link_checked(module), module);
}

TEST(Tiers, ADecorationOverridesTheOptions) {
  const Words module = make_module(bounded(float_exp, "4"));
  EXPECT_EQ(link(module, {.accuracy = Accuracy::ep}), link(module, {}));
}

TEST(Tiers, UnderFastMathADecoratedCallKeepsItsBoundInCodeMadeForFastMath) {
  const Words linked = link(make_module(bounded(float_log, "4")), {.relaxed = true});
  EXPECT_EQ(linked.size(), call(float_log, {.accuracy = Accuracy::ha, .relaxed = true}).size());
  EXPECT_THAT(copies(linked), Contains("bif.log_ha_f32.relaxed"));
  EXPECT_NE(linked.size(), call(float_log, {.accuracy = Accuracy::ha}).size());
}

TEST(Tiers, ANameThatSpellsItsTierOverridesTheOptions) {
  const auto linked = [](const char* name) {
    return copies(link_checked(make_module(calling(name)), {.accuracy = Accuracy::ep}));
  };
  EXPECT_THAT(linked("__imf_expf_la"), Contains("bif.exp_f32"));
  EXPECT_THAT(linked("__imf_expf"), Contains("bif.exp_ep_f32"));
}

TEST(Tiers, TheOptionRoundsFloatDivideAndSqrtCorrectlyAndNothingElse) {
  const Options options = {.correctly_rounded_divide_sqrt = true};
  EXPECT_THAT(copies(call("OpFDiv %float %x %x", options)), Contains("bif.divide_cr_f32_f32"));
  EXPECT_THAT(copies(call(float_sqrt, options)), Contains("bif.sqrt_cr_f32"));
  for (const Parts& loose : {bounded("OpFDiv %float %x %x", "4"), bounded(float_sqrt, "4")}) {
    EXPECT_THAT(copies(link_checked(make_module(loose), options)), Contains(HasSubstr("_cr_")));
  }
  EXPECT_THAT(copies(call("OpFDiv %double %d %d", options)), IsEmpty());
  EXPECT_THAT(copies(call("OpFDiv %float %x %x")), IsEmpty());
}

class Denormals : public Test {
protected:
  /// The code for a log in %f, which the kernels %one and %two call.
  static std::string code(const std::string& modes, bool flush_option) {
    std::string kernels;
    for (const char* name : {"%one", "%two"}) {
      kernels +=
          fmt::format("{0} = OpFunction %void None %nullary {0}_entry = OpLabel {0}_call = "
                      "OpFunctionCall %void %f %no_x %no_d %no_v %no_p OpReturn OpFunctionEnd ",
                      name);
    }
    const Words linked = link_checked(
        make_module(
            {.requirements = "OpCapability DenormPreserve OpCapability DenormFlushToZero",
             .entry_points =
                 "OpEntryPoint Kernel %one \"one\" OpEntryPoint Kernel %two \"two\" " + modes,
             .declarations = "%nullary = OpTypeFunction %void %no_x = OpUndef %float %no_d = "
                             "OpUndef %double %no_v = OpUndef %float4 %no_p = OpUndef %global " +
                             kernels,
             .body = std::string("%r = ") + float_log},
            4),
        {.flush_denormals = flush_option});
    const std::string text = disassemble(linked);
    return text.substr(text.find("OpFunctionEnd", text.find("OpFunctionCall %float %bif_log_f32")));
  }

  static std::string both(const char* mode) {
    return fmt::format("OpExecutionMode %one {0} OpExecutionMode %two {0}", mode);
  }

  void SetUp() override { ASSERT_NE(kept_, flushed_); }

  std::string kept_ = code("", false);
  std::string flushed_ = code("", true);
};

TEST_F(Denormals, TheModulesOwnModeOverridesTheOption) {
  EXPECT_EQ(code(both("DenormFlushToZero 32"), false), flushed_);
  EXPECT_EQ(code(both("DenormPreserve 32"), true), kept_);
}

TEST_F(Denormals, AModeAppliesToItsOwnWidthOnly) {
  EXPECT_EQ(code(both("DenormFlushToZero 64"), false), kept_);
  EXPECT_EQ(code(both("DenormPreserve 64"), true), flushed_);
}

TEST_F(Denormals, AFunctionThatAnyKeepingKernelReachesKeepsThem) {
  EXPECT_EQ(code("OpExecutionMode %one DenormFlushToZero 32", false), kept_);
  EXPECT_EQ(code("OpExecutionMode %two DenormPreserve 32", true), kept_);
}

} // namespace
} // namespace bif::test
