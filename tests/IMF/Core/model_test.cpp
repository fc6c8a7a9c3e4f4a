#include "tests/IMF/Core/model.h"

#include "Headers/primitives.h"

#include <gtest/gtest.h>

namespace bif::test {
namespace {

double ulp(double x) {
  return std::ldexp(1.0, std::ilogb(x) - 23);
}

struct Primitive {
  const char* name;
  float (*modelled)(float);
  double (*exact)(double);
  double (*tolerance)(double exact);
  int lowest;
  int highest;
};

const Primitive primitives[] = {
    {"reciprocal", target::reciprocal, [](double x) { return 1 / x; }, ulp, -120, 120},
    {"sqrt", target::sqrt, std::sqrt, [](double y) { return 3 * ulp(y); }, -120, 120},
    {"rsqrt", target::rsqrt, [](double x) { return 1 / std::sqrt(x); },
     [](double y) { return 2 * ulp(y); }, -120, 120},
    {"exp2", target::exp2, std::exp2, [](double y) { return 3 * ulp(y); }, -10, 6},
    {"log2", target::log2, std::log2, [](double y) { return 0x1p-21 * std::max(1.0, std::abs(y)); },
     -8, 8},
    {"sin", target::sin, std::sin, [](double) { return 0x1p-11; }, -10, 1},
    {"cos", target::cos, std::cos, [](double) { return 0x1p-11; }, -10, 1},
};

TEST(Model, EachEndIsTheLastFloatWithinTheBound) {
  std::mt19937 random(1);
  for (const Primitive& primitive : primitives) {
    for (const float push : {-1.0f, 1.0f}) {
      push_all(push);
      for (int i = 0; i < 2000; ++i) {
        const auto x = log_uniform<float>(random, primitive.lowest, primitive.highest);
        const double exact = primitive.exact(x);
        const double tolerance = primitive.tolerance(exact);
        const float got = primitive.modelled(x);
        const float further = std::nextafter(got, push * exact > 0 ? INFINITY : -INFINITY);
        // The model's own exact values are good to about 2^-40.
        ASSERT_LE(std::abs(got - exact), tolerance * 1.001) << primitive.name << ' ' << x;
        ASSERT_GE(std::abs(further - exact), tolerance * 0.999) << primitive.name << ' ' << x;
      }
    }
  }
}

TEST(Model, ScatteredErrorsFallOnBothSidesAndStayWithinTheBound) {
  scatter();
  std::mt19937 random(2);
  for (const Primitive& primitive : primitives) {
    double lowest = 0;
    double highest = 0;
    for (int i = 0; i < 2000; ++i) {
      const auto x = log_uniform<float>(random, primitive.lowest, primitive.highest);
      const double exact = primitive.exact(x);
      const double share = (primitive.modelled(x) - exact) / primitive.tolerance(exact);
      lowest = std::min(lowest, share);
      highest = std::max(highest, share);
    }
    EXPECT_NEAR(lowest, -0.975, 0.026) << primitive.name;
    EXPECT_NEAR(highest, 0.975, 0.026) << primitive.name;
  }
}

TEST(Model, ApproximateInstructionsFlushSubnormals) {
  push_all(0);
  EXPECT_EQ(target::exp2(-130), 0);
  EXPECT_EQ(target::reciprocal(0x1p127f), 0);
  EXPECT_EQ(target::rsqrt(0x1p-130f), INFINITY);
  EXPECT_EQ(target::log2(0x1p-130f), -INFINITY);
}

TEST(Model, SpecialValuesAreNotPushed) {
  for (const float push : {-1.0f, 1.0f}) {
    push_all(push);
    EXPECT_EQ(target::exp2(0), 1);
    EXPECT_EQ(target::exp2(200), INFINITY);
    EXPECT_EQ(target::reciprocal(INFINITY), 0);
    EXPECT_TRUE(std::signbit(target::sqrt(-0.0f)));
    EXPECT_TRUE(std::isnan(target::log2(-1)));
  }
}

} // namespace
} // namespace bif::test
