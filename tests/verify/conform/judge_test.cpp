#include "tests/verify/conform/support.h"
#include "tools/verify/conform/math/judge.h"
#include "tools/verify/conform/math/landmarks.h"
#include "tools/verify/conform/values.h"

#include <gtest/gtest.h>

#include <cmath>

namespace bif::conform::math {
namespace {

struct Under {
  Mode mode = Mode::precise;
  Accuracy accuracy = Accuracy::la;
  Target target = Target::intel_gpu;
  bool driver = false;
  const char* driver_options = "";
};

constexpr Under flush{Mode::flush};
constexpr Under relaxed{Mode::relaxed};
constexpr Under relaxed_generic{.mode = Mode::relaxed, .target = Target::generic};
constexpr Under relaxed_driver{.mode = Mode::relaxed, .driver = true};
constexpr Under ep{.accuracy = Accuracy::ep};

/// `call` is a function, a type and arguments. An output in `got` is a value, or `+N` for the one N
/// steps further from zero than the correctly rounded result.
bool passes(const std::string& call, const std::string& got, Under under = {}) {
  const std::vector<std::string> words = split_words(call);
  const catalogue::Overload& overload = scalar_overload(words[0], words[1], under.accuracy);
  Row row;
  row.result.type = data_type(overload);
  row.result.bound = max_error(overload);
  row.result.variant = variant_of(under.target, under.mode);
  row.result.variant.options.accuracy = under.accuracy;
  row.result.variant.driver_builtins = under.driver;
  row.liberties = liberties_of(row.result.variant.options, under.driver_options);

  const Subject subject(overload);
  Input input = {};
  for (std::size_t i = 0; i < subject.inputs.size(); ++i) {
    input[i] = parse_lane(subject.inputs[i], words.at(i + 2));
  }
  Sample sample(subject, input);
  sample.settle(subject);
  Outputs outputs = {};
  for (std::size_t i = 0; const std::string& text : split_words(got)) {
    outputs[i] =
        text.starts_with('+')
            ? step(subject.format, subject.format.encode(sample.values[i]), std::stol(text))
            : parse_lane(subject.outputs[i], text);
    ++i;
  }
  return !judge(subject, Contract(*overload.function, row, {}), sample, outputs).fails();
}

TEST(Ulp, IsTheGapBelowAtAPowerOfTwoAndFixedAtTheEnds) {
  EXPECT_EQ(f32.ulp(1), 0x1p-24);
  EXPECT_EQ(f32.ulp(1 + 0x1p-60L), 0x1p-23);
  EXPECT_EQ(f64.ulp(2 - 0x1p-60L), 0x1p-52);
  EXPECT_EQ(f32.ulp(0), 0x1p-149);
  EXPECT_EQ(f64.ulp(0x1p-1060), 0x1p-1074);
  EXPECT_EQ(f16.ulp(1e9), 32);
}

TEST(Judge, HoldsEachTierToItsBound) {
  EXPECT_TRUE(passes("sin f32 2", "+3"));
  EXPECT_FALSE(passes("sin f32 2", "+5"));
  EXPECT_FALSE(passes("sin f64 2", "+2", {.accuracy = Accuracy::ha}));
  EXPECT_TRUE(passes("sin f32 2", "+4000", ep));
  EXPECT_FALSE(passes("sin f32 2", "+4100", ep));
  EXPECT_FALSE(passes("sqrt f32 2", "+1", {.accuracy = Accuracy::cr}));
  EXPECT_FALSE(passes("sincos f32 2", "+0 +5"));
}

TEST(Judge, HoldsADriverOnlyToOpenCl) {
  EXPECT_FALSE(passes("pow f32 3 0.3", "+15"));
  EXPECT_TRUE(passes("pow f32 3 0.3", "+15", {.driver = true}));
  EXPECT_TRUE(passes("half_tan f32 1", "+8000", {.driver = true}));
}

TEST(Judge, AllowsOverflowOnlyWithinTheBound) {
  EXPECT_TRUE(passes("hypot f32 0x1.fffffap127 1", "inf"));
  EXPECT_FALSE(passes("hypot f32 0x1.fffff4p127 1", "inf"));
  EXPECT_FALSE(passes("exp f32 100", "0x1.fffffep127"));
  EXPECT_TRUE(passes("exp f64 1e300", "inf"));
}

TEST(Judge, WantsPrescribedValuesExactlyInEveryTier) {
  EXPECT_FALSE(passes("cos f32 0", "+1", ep));
  EXPECT_FALSE(passes("pow f64 1 7.5", "+1", ep));
  EXPECT_FALSE(passes("atan f32 inf", "+1", ep));
  EXPECT_FALSE(passes("log f32 1", "0x1p-149", ep));
  EXPECT_FALSE(passes("sin f32 -0", "0", ep));
  EXPECT_FALSE(passes("tanpi f64 1", "0"));
  EXPECT_TRUE(passes("acos f32 0", "+1"));
  EXPECT_TRUE(passes("fmax f32 0 -0", "-0"));
}

TEST(Judge, WantsAQuietNanExactlyWhereOneIsDue) {
  EXPECT_TRUE(passes("powr f32 1 nan", "nan"));
  EXPECT_FALSE(passes("pow f32 1 nan", "nan"));
  EXPECT_FALSE(passes("log f32 -1", "-inf"));
  EXPECT_FALSE(passes("log f32 -1", "nan:0x7f800001"));
  EXPECT_TRUE(passes("fabs f32 nan:0x7f800001", "nan:0x7f800001"));
}

TEST(Judge, ChecksSecondResults) {
  EXPECT_TRUE(passes("remquo f32 -130 1", "-0 -2"));
  EXPECT_TRUE(passes("remquo f32 -130 1", "-0 -130"));
  EXPECT_FALSE(passes("remquo f32 -130 1", "-0 2"));
  EXPECT_FALSE(passes("remquo f32 inf 1", "nan 1"));
  EXPECT_FALSE(passes("frexp f64 inf", "inf 1"));
  EXPECT_TRUE(passes("lgamma_r f32 -2", "inf 0"));
  EXPECT_FALSE(passes("lgamma_r f32 -0.5", "+0 1"));
  EXPECT_FALSE(passes("fract f32 -1e-30", "1 -1"));
  EXPECT_TRUE(passes("fract f32 -1e-30", "0x1.fffffep-1 -1"));
}

TEST(Judge, RoundsFmaOnceAndLetsMadRoundTwice) {
  const std::string arguments = " f64 0x1.0000002p0 0x1.0000004p0 0x1p-900";
  EXPECT_TRUE(passes("fma" + arguments, "0x1.0000006000001p0"));
  EXPECT_FALSE(passes("fma" + arguments, "0x1.0000006p0"));
  EXPECT_TRUE(passes("mad" + arguments, "0x1.0000006p0"));
  EXPECT_FALSE(passes("mad" + arguments, "0x1.0000006000002p0"));
}

TEST(Judge, AllowsFlushingOnlyWhenAskedAndOnlyOfSubnormals) {
  EXPECT_FALSE(passes("exp f32 -90", "0"));
  EXPECT_TRUE(passes("exp f32 -90", "-0", flush));
  EXPECT_TRUE(passes("exp f32 -90", "+0", flush));
  EXPECT_FALSE(passes("exp f32 -87", "0", flush));
  EXPECT_FALSE(passes("log f32 1e-40", "-inf"));
  EXPECT_TRUE(passes("log f32 1e-40", "-inf", flush));
  EXPECT_FALSE(passes("cbrt f32 1e-40", "1", flush));
  EXPECT_FALSE(passes("sin f32 -0", "0", flush));
  EXPECT_TRUE(passes("nextafter f32 0 1", "0x1p-126", flush));
}

TEST(Judge, AppliesTheRelaxedTable) {
  EXPECT_TRUE(passes("sin f32 1e-5", "0.0004", relaxed));
  EXPECT_FALSE(passes("sin f32 1e-5", "0.0006", relaxed));
  EXPECT_TRUE(passes("exp f32 10", "+22", relaxed));
  EXPECT_FALSE(passes("exp f32 10", "+24", relaxed));
  EXPECT_TRUE(passes("log f32 1", "4e-7", relaxed));
  EXPECT_FALSE(passes("log f32 3", "+4", relaxed));
  EXPECT_TRUE(passes("log f32 -1", "5", relaxed));
}

TEST(Judge, AllowsADriversDerivedFunctionTheErrorOfItsFormulaOr8192Ulp) {
  EXPECT_TRUE(passes("expm1 f32 1e-9", "0", relaxed_driver));
  EXPECT_FALSE(passes("expm1 f32 1e-9", "1e-5", relaxed_driver));
  EXPECT_TRUE(passes("expm1 f32 1", "+8000", relaxed_driver));
  EXPECT_FALSE(passes("expm1 f32 1", "+8200", relaxed_driver));
  EXPECT_FALSE(passes("sinh f32 1e-9", "0", relaxed_driver));
  EXPECT_FALSE(passes("pow f32 -2 3", "8", relaxed_driver));
  EXPECT_TRUE(passes("asinh f32 1e30", "inf", relaxed_driver));
}

TEST(Judge, AllowsADriverNanOnlyWhereTheFormulaCanGiveIt) {
  for (const char* call : {"asinh f32 1e30", "acosh f32 1e30", "tan f32 1.5707", "tanh f32 50",
                           "pow f32 1 1e30", "atan2 f32 1e30 1e30"}) {
    EXPECT_FALSE(passes(call, "nan", relaxed_driver)) << call;
  }
  EXPECT_TRUE(passes("tanh f32 100", "nan", relaxed_driver));
  EXPECT_TRUE(passes("asinh f32 -1e10", "nan", relaxed_driver));
}

TEST(Judge, GivesOurRelaxedBuiltinsNoSlackFromAFormula) {
  for (const Target target : {Target::generic, Target::intel_gpu}) {
    const Under ours{.mode = Mode::relaxed, .target = target};
    for (const char* call :
         {"asinh f32 1e30", "asinh f32 -1e10", "acosh f32 3e38", "expm1 f32 1e-9", "log1p f32 1e-9",
          "cosh f32 89", "sinh f32 -89", "atan2 f32 3e38 2e38", "atan2pi f32 1e-37 2e-37"}) {
      EXPECT_TRUE(passes(call, "+8000", ours)) << call;
      for (const char* got : {"+8200", "0", "inf", "nan"}) {
        EXPECT_FALSE(passes(call, got, ours)) << call << " gave " << got;
      }
    }
    EXPECT_FALSE(passes("tanh f32 100", "nan", ours));
    EXPECT_FALSE(passes("pow f32 7 0", "+1", ours));
  }
  EXPECT_FALSE(passes("tan f32 1.5707", "+8200", relaxed_generic));
  EXPECT_FALSE(passes("tan f32 1e9", "+8200", relaxed_generic));
  EXPECT_FALSE(passes("pow f32 1 1e30", "+1", relaxed_generic));
  EXPECT_FALSE(passes("pow f32 0 0", "nan", relaxed_generic));
}

TEST(Judge, AllowsOurGpuTangentAndPowerOnlyWhatTheInstructionsCanGive) {
  // The cosine is 9.6e-5, give or take 2^-11.
  for (const char* got : {"1800", "-3000", "inf"}) {
    EXPECT_TRUE(passes("tan f32 1.5707", got, relaxed)) << got;
  }
  for (const char* got : {"1600", "0", "-1", "nan"}) {
    EXPECT_FALSE(passes("tan f32 1.5707", got, relaxed)) << got;
  }
  // The result is 2^5.77, and the logarithm's error can move that exponent by 4.
  for (const char* got : {"3.5", "860"}) {
    EXPECT_TRUE(passes("pow f32 0x1.000008p0 0x1p23", got, relaxed)) << got;
  }
  for (const char* got : {"3.3", "890", "0", "-54.6", "nan"}) {
    EXPECT_FALSE(passes("pow f32 0x1.000008p0 0x1p23", got, relaxed)) << got;
  }
  EXPECT_FALSE(passes("pow f32 1 1e30", "nan", relaxed));
}

TEST(Judge, HoldsRelaxedGenericSineToMore) {
  EXPECT_TRUE(passes("sin f32 1000000", "5", relaxed));
  EXPECT_FALSE(passes("sin f32 1000000", "5", relaxed_generic));
  EXPECT_FALSE(passes("sin f32 1e-5", "+1", relaxed_generic));
}

TEST(Judge, RelaxesNothingThatTheTableOmits) {
  EXPECT_FALSE(passes("erf f32 1", "+5", relaxed));
  EXPECT_FALSE(passes("fmod f32 7 3", "+1", relaxed));
  EXPECT_FALSE(passes("sin f64 2", "+5", relaxed));
  EXPECT_FALSE(passes("sin f16 2", "+3", relaxed));
}

TEST(Judge, GivesFloatTheRelaxedTableUnderTheDriversRelaxedOptions) {
  for (const char* options :
       {"-cl-fast-relaxed-math", "-w -ze-unsafe-math-optimizations", "-cl-relaxed-builtins"}) {
    const Under under{.driver_options = options};
    EXPECT_TRUE(passes("exp f32 10", "+22", under));
    EXPECT_FALSE(passes("exp f32 10", "+24", under));
    EXPECT_TRUE(passes("exp f32 -90", "0", under));
    EXPECT_FALSE(passes("tgamma f32 0.3", "+5", under));
    EXPECT_FALSE(passes("exp f64 10", "+4", under));
    EXPECT_FALSE(passes("exp f16 3", "+3", under));
  }
}

TEST(Judge, HoldsHaAndEpToTheirBoundsOnEveryFiniteInputWhenRelaxed) {
  EXPECT_FALSE(passes("exp f32 10", "+2", {Mode::relaxed, Accuracy::ha}));
  EXPECT_FALSE(passes("sin f32 100", "+2",
                      {.accuracy = Accuracy::ha, .driver_options = "-cl-fast-relaxed-math"}));
  EXPECT_TRUE(passes("sin f32 100", "+4000", {Mode::relaxed, Accuracy::ep}));
  EXPECT_FALSE(passes("sin f32 100", "+4100", {Mode::relaxed, Accuracy::ep}));
  EXPECT_FALSE(passes("sin f32 1e-5", "0.0004", {Mode::relaxed, Accuracy::ep}));
}

TEST(Judge, LetsEachOtherOptionOfTheDriverExcuseOnlyItsOwnFault) {
  const std::array<std::array<std::string, 3>, 13> faults = {
      {{"exp f32 -90", "0", "denorms-are-zero"},
       {"log f32 1e-40", "-inf", "denorms-are-zero"},
       {"exp f32 100", "1", "finite-math-only"},
       {"atan f64 inf", "nan", "finite-math-only"},
       {"log f32 -1", "5", "finite-math-only"},
       {"frexp f64 inf", "1 1", "finite-math-only"},
       {"sin f32 -0", "0", "no-signed-zeros"},
       {"atan2 f32 -0 -1", "0x1.921fb6p1", "no-signed-zeros"},
       {"copysign f16 1 -0", "1", "no-signed-zeros"},
       {"exp f32 10", "+5", "none"},
       {"exp f32 10", "nan", "none"},
       {"cos f32 0", "+1", "none"},
       {"sin f32 -0", "0x1p-149", "none"}}};
  for (const std::string name :
       {"denorms-are-zero", "finite-math-only", "no-signed-zeros", "mad-enable"}) {
    for (const std::string& option : {"-cl-" + name, "-ze-" + name}) {
      for (const auto& [call, got, excuse] : faults) {
        EXPECT_EQ(passes(call, got, {.driver_options = option.c_str()}), excuse == name)
            << call << " gave " << got << " under " << option;
      }
    }
  }
}

TEST(Judge, LetsAnOpenSignOfZeroReachAPole) {
  EXPECT_TRUE(passes("rsqrt f64 -0", "inf", {.driver_options = "-cl-no-signed-zeros"}));
  EXPECT_FALSE(passes("rsqrt f64 -0", "1", {.driver_options = "-cl-no-signed-zeros"}));
  EXPECT_FALSE(passes("rsqrt f64 -0", "inf"));
}

TEST(Judge, AppliesTheRulesOfLgammaAndBessel) {
  EXPECT_FALSE(passes("lgamma f32 1.001", "+5"));
  EXPECT_TRUE(passes("lgamma f32 -2.4570247", "5e-7"));
  EXPECT_FALSE(passes("lgamma f32 -2.4570247", "2e-6"));
  EXPECT_FALSE(passes("j0 f64 2.404825557695773", "+5"));
  EXPECT_TRUE(passes("j0 f64 65.18996480020687", "+1000"));
  EXPECT_FALSE(passes("j0 f64 66", "+5"));
  EXPECT_FALSE(passes("j0 f32 65.189964", "+5"));
  EXPECT_FALSE(passes("jn f32 3 20", "+1000"));
}

TEST(Judge, HoldsJnAndYnToARelativeBoundBelowTheOrder) {
  for (const char* call : {"jn f32 20 1", "jn f64 20 1", "jn f64 -30 -29", "yn f32 20 19.5"}) {
    EXPECT_TRUE(passes(call, "+50")) << call;
    for (const char* got : {"+80", "0", "-1e-30"}) {
      EXPECT_FALSE(passes(call, got)) << call << " gave " << got;
    }
  }
  EXPECT_FALSE(passes("jn f32 16777217 0x1p24", "+1030"));
  EXPECT_FALSE(passes("jn f16 5 1", "0"));
}

} // namespace
} // namespace bif::conform::math
