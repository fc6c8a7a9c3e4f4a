#include "tests/verify/conform/support.h"
#include "tools/verify/conform/math/inputs.h"
#include "tools/verify/conform/math/landmarks.h"
#include "tools/verify/conform/values.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace bif::conform::math {
namespace {

using catalogue::Scalar;

bool has_input(std::string_view function, std::string_view type, double x) {
  const Subject subject(scalar_overload(function, type));
  return std::ranges::any_of(Inputs(subject, Random(1)).fixed(), [&](const Input& input) {
    return std::fabs(subject.decode(input).x) == std::fabs(x);
  });
}

TEST(Inputs, HoldTheHardestReductionOfEachFormat) {
  EXPECT_TRUE(has_input("cos", "f64", 0x1.6ac5b262ca1ffp+849));
  EXPECT_TRUE(has_input("cos", "f32", 0x1.f37c8ap+95));
}

TEST(Inputs, HoldBothSidesOfOverflowAndTheNeighboursOfZeros) {
  EXPECT_TRUE(has_input("exp", "f64", 0x1.62e42fefa39efp+9));
  EXPECT_TRUE(has_input("exp", "f64", 0x1.62e42fefa39f0p+9));
  EXPECT_TRUE(has_input("j0", "f32", 0x1.33d152p+1));
  EXPECT_TRUE(has_input("y0", "f32", 0x1.c982ecp-1));
  EXPECT_TRUE(has_input("lgamma", "f64", -2.4570247382208006));
}

TEST(Inputs, OfPowReachSubnormalResultsAndHugeExponentsNearOne) {
  const Subject subject(scalar_overload("pow", "f64"));
  int subnormal = 0;
  int huge = 0;
  for (const Input& input : Inputs(subject, Random(1)).random(4000)) {
    const Arguments a = subject.decode(input);
    const int kind = std::fpclassify(std::pow(a.x, a.y));
    subnormal += kind == FP_SUBNORMAL ? 1 : 0;
    huge += kind == FP_NORMAL && std::fabs(a.x) != 1 && std::fabs(a.y) > 0x1p50 ? 1 : 0;
  }
  EXPECT_GT(subnormal, 100);
  EXPECT_GT(huge, 20);
}

TEST(Inputs, DependOnTheSeedAlone) {
  const Subject subject(scalar_overload("fma", "f32"));
  EXPECT_EQ(Inputs(subject, Random(7)).random(100), Inputs(subject, Random(7)).random(100));
  EXPECT_NE(Inputs(subject, Random(7)).random(100), Inputs(subject, Random(8)).random(100));
}

TEST(Values, SurviveTheirText) {
  for (Bits half = 0; half <= 0xffff; ++half) {
    ASSERT_EQ(parse_lane(Scalar::f16, to_text(Scalar::f16, half)), half);
  }
  Random random(1);
  for (const Scalar type : {Scalar::i8, Scalar::u16, Scalar::i64, Scalar::f32, Scalar::f64}) {
    for (int i = 0; i < 2000; ++i) {
      const Bits value = random.bits() >> (64 - 8 * size_of(type)) >> (i % 2 * 11);
      ASSERT_EQ(parse_lane(type, to_text(type, value)), value);
    }
  }
}

TEST(Values, ThatAreMalformedAreRefused) {
  for (const char* text : {"", "1x", "one", "nan:0x1", "nan:0x17fc00000", "1,"}) {
    EXPECT_THROW(parse_lanes(Scalar::f32, text), Error) << text;
  }
  for (const char* text : {"1.5", "256", "-129", "--1", ""}) {
    EXPECT_THROW(parse_lanes(Scalar::i8, text), Error) << text;
  }
}

TEST(Half, RoundsToNearestEven) {
  EXPECT_EQ(f16.round(1 + 0x1p-11), 1);
  EXPECT_EQ(f16.round(1 + 0x3p-11), 1 + 0x1p-9);
  EXPECT_EQ(f16.round(0x1p-25), 0);
  EXPECT_EQ(f16.round(0x1.01p-25), 0x1p-24);
  EXPECT_EQ(f16.round(65519), 65504);
  EXPECT_EQ(f16.round(65520), INFINITY);
}

} // namespace
} // namespace bif::conform::math
