// The error claims of IMF/Trig's reductions and cores, against MPFR.

#include "tests/IMF/Trig/angles.h"

#include "IMF/Trig/sinpi.h"
#include "IMF/Trig/tan.h"

#include <gtest/gtest.h>

#include <utility>

namespace bif::test {
namespace {

using namespace imf;

template <class T>
long double ulps(T got, long double exact) {
  return std::abs(got - exact) / std::ldexp(1.0L, std::ilogb(exact) - fraction_bits<T>);
}

/// What x + offset exceeds the reduced angle by, modulo a turn. All but x are in quadrants.
long double excess(double x, double offset, i32 steps, double hi, double lo = 0) {
  Wide turn(4);
  Wide whole(steps - offset);
  Wide rest(x);
  rest.apply(mpfr_sub, whole.apply(mpfr_mul, quadrant()));
  rest.reduce(turn.apply(mpfr_mul, quadrant()));
  return rest.apply(mpfr_sub_d, hi).apply(mpfr_sub_d, lo).rounded();
}

template <class T>
class Reduction : public testing::Test {
protected:
  Reduction() { scatter(); }
};

using Types = testing::Types<float, double>;
TYPED_TEST_SUITE(Reduction, Types, );

TYPED_TEST(Reduction, TheHardestAnglesIncludeTheKnownWorstCase) {
  const auto worst =
      static_cast<TypeParam>(is_float<TypeParam> ? 16367173 * 0x1p72 : 0x1.6ac5b262ca1ffp849);
  const std::vector<TypeParam> angles = hardest_angles<TypeParam>();
  EXPECT_NE(std::ranges::find(angles, worst), angles.end());
}

template <Offset offset, class T>
void expect_two_words(T x) {
  const auto [rest, steps] = reduce_to_two_words<offset>(x);
  const double size = std::abs(rest.rounded());
  const double bound = is_float<T> ? 0x1p-45 * size + 0x1p-56 : 0x1p-103 * size + 0x1p-124;
  const double added = offset == Offset::half_step ? 0.5 : 0;
  ASSERT_LT(size, 0.792) << std::hexfloat << x;
  ASSERT_LE(std::abs(excess(x, added, steps, rest.hi, rest.lo)), bound) << std::hexfloat << x;
  ASSERT_LE(std::abs(rest.lo), 2 * epsilon<T> * size + (is_float<T> ? 0x1p-32 : 0x1p-71))
      << std::hexfloat << x;
}

TYPED_TEST(Reduction, TwoWordsMeetTheirBoundWithAndWithoutTheOffset) {
  for (const TypeParam x : test_angles<TypeParam>()) {
    ASSERT_NO_FATAL_FAILURE(expect_two_words<Offset::none>(x));
    ASSERT_NO_FATAL_FAILURE(expect_two_words<Offset::half_step>(x));
  }
}

TYPED_TEST(Reduction, OneWordKeepsItsRelativeAccuracy) {
  for (const TypeParam x : test_angles<TypeParam>()) {
    const auto error = [&](Reduced<TypeParam> angle) {
      return ulps(angle.rest, excess(x, 0, angle.steps, 0));
    };
    const bool is_moderate = !(std::fabs(x) >= huge_angle<TypeParam>);
    ASSERT_LE(error(reduce_to_quadrants<Tier::la>(x)), is_moderate ? 1.25 : 3.7)
        << std::hexfloat << x;
    ASSERT_LE(error(reduce_to_quadrants<Tier::la, Tier::ha>(x)), is_moderate ? 1.25 : 0.51)
        << std::hexfloat << x;
  }
}

TYPED_TEST(Reduction, AnInfinityOrNanLeavesNan) {
  for (const TypeParam x : {infinity<TypeParam>, -infinity<TypeParam>, quiet_nan<TypeParam>}) {
    EXPECT_TRUE(std::isnan(reduce_to_two_words(x).rest.hi));
    EXPECT_TRUE(std::isnan(reduce_to_quadrants<Tier::la>(x).rest));
    EXPECT_TRUE(std::isnan(reduce_to_half_turns<Tier::la, Offset::none>(x).rest));
    EXPECT_TRUE(std::isnan(modulo_two(x)));
  }
}

template <Tier tier, class T>
long double worst_of_functions(T x, long double sine, long double cosine) {
  const auto [pair_sine, pair_cosine] = imf::sincos<tier>(x);
  return std::max({ulps(imf::sin<tier>(x), sine), ulps(imf::cos<tier>(x), cosine),
                   ulps(pair_sine, sine), ulps(pair_cosine, cosine),
                   ulps(imf::tan<tier>(x), sine / cosine)});
}

TYPED_TEST(Reduction, EveryTierHoldsAtTheHardestAngles) {
  for (const TypeParam x : test_angles<TypeParam>()) {
    Wide rest(x);
    const long steps = rest.reduce(quadrant());
    long double sine = std::sin(rest.rounded());
    long double cosine = std::cos(rest.rounded());
    for (long i = 0; i < (steps & 3); ++i) {
      sine = std::exchange(cosine, -sine);
    }
    ASSERT_LE(worst_of_functions<Tier::ha>(x, sine, cosine), 0.95) << std::hexfloat << x;
    ASSERT_LE(worst_of_functions<Tier::la>(x, sine, cosine), 4) << std::hexfloat << x;
    ASSERT_LE(worst_of_functions<Tier::ep>(x, sine, cosine), is_float<TypeParam> ? 0x1p12 : 0x1p26)
        << std::hexfloat << x;
  }
}

TYPED_TEST(Reduction, TheCoresMeetTheirBounds) {
  using T = TypeParam;
  std::mt19937 random(7);
  for (int i = 0; i < 50'000; ++i) {
    const long double wide = std::uniform_real_distribution<long double>(-0.792, 0.792)(random);
    const auto r = static_cast<T>(wide);
    const auto one = sin_cos_reduced<Tier::la>(r);
    const auto two = sin_cos_reduced(TwoWord<T>{r, static_cast<T>(wide - r)});
    ASSERT_LE(ulps(one.sin, sinl(r)), 0.8) << std::hexfloat << r;
    ASSERT_LE(ulps(one.cos, cosl(r)), 1.6) << std::hexfloat << r;
    ASSERT_LE(std::max(ulps(two.sin, sinl(wide)), ulps(two.cos, cosl(wide))), 0.8)
        << std::hexfloat << r;
    const T f = r * T{0.64};
    ASSERT_LE(ulps(sinpi_reduced<Tier::la>(f), sinl(2 * quadrant().rounded() * f)), 2)
        << std::hexfloat << f;
  }
}

TYPED_TEST(Reduction, TheHalfTurnPolynomialPeaksAtOne) {
  using T = TypeParam;
  EXPECT_EQ(sinpi_reduced<Tier::la>(T{0.5}), 1);
  for (int i = -20'000; i <= 20'000; ++i) {
    ASSERT_LE(sinpi_reduced<Tier::la>(T{0.5} + i * epsilon<T> / 4), 1) << i;
  }
}

// The error budget of double sin and cos needs this. In float, a sweep can try every argument.
TEST(HalfTurnPolynomial, StartsAtPiInDouble) {
  EXPECT_EQ(sinpi_reduced<Tier::la>(0x1p-30), 0x1p-30 * pi<double>.hi);
}

} // namespace
} // namespace bif::test
