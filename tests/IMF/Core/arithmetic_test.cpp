// The error claims of IMF/Core and of the exp and log cores, on which every kernel's budget rests.

#include "tests/IMF/Core/model.h"

#include "IMF/Core/square_root.h"
#include "IMF/Exp/reduce.h"
#include "IMF/Log/reduce.h"

#include <gtest/gtest.h>

namespace bif::test {
namespace {

using namespace imf;
using Quad = __float128;

template <class T>
Quad value_of(TwoWord<T> x) {
  return Quad{x.hi} + x.lo;
}

/// How many leading bits of `got` are right.
double bits(Quad got, Quad exact) {
  return -std::log2(std::abs(static_cast<double>(got / exact - 1)));
}

template <class T>
class Arithmetic : public testing::Test {
protected:
  static constexpr int samples = 20'000;
  static constexpr int precision = fraction_bits<T> + 1;

  Arithmetic() { scatter(); }
  T draw(int lowest, int highest) { return log_uniform<T>(random_, lowest, highest); }

private:
  std::mt19937 random_{3};
};

using Types = testing::Types<float, double>;
TYPED_TEST_SUITE(Arithmetic, Types, );

TYPED_TEST(Arithmetic, SumsAndProductsAreExact) {
  for (int i = 0; i < this->samples; ++i) {
    const TypeParam x = this->draw(-20, 20);
    const TypeParam y = -this->draw(-20, 20);
    ASSERT_TRUE(value_of(exact_sum(x, y)) == Quad{x} + y);
    ASSERT_TRUE(value_of(x > -y ? ordered_sum(x, y) : ordered_sum(y, x)) == Quad{x} + y);
    ASSERT_TRUE(value_of(exact_product(x, y)) == Quad{x} * y);
  }
}

TYPED_TEST(Arithmetic, QuotientsHaveAboutTwiceThePrecision) {
  for (int i = 0; i < this->samples; ++i) {
    const TypeParam x = this->draw(-30, 30);
    const TypeParam y = this->draw(-30, 30);
    ASSERT_GE(bits(value_of(quotient(x, y)), Quad{x} / y), 2 * this->precision - 5)
        << x << '/' << y;
  }
}

TYPED_TEST(Arithmetic, TwoWordRootsHaveTheBitsTheyClaim) {
  for (int i = 0; i < this->samples; ++i) {
    const TypeParam x = this->draw(-100, 126);
    const Quad root = value_of(two_word_sqrt(x));
    ASSERT_GE(bits(root * root, x) + 1, is_float<TypeParam> ? 39 : 77) << x;
  }
  EXPECT_EQ(two_word_sqrt(TypeParam{0}).rounded(), 0);
}

TYPED_TEST(Arithmetic, ScaleRoundsOnceOverItsWholeRange) {
  for (i32 n = 2 - 2 * bias<TypeParam>; n <= 2 * bias<TypeParam>; ++n) {
    const TypeParam x = this->draw(0, 1);
    ASSERT_EQ(scale(x, n), std::ldexp(x, n)) << n;
  }
}

TYPED_TEST(Arithmetic, SplittingLosesNothingOfASubnormal) {
  constexpr int lowest = 1 - bias<TypeParam> - fraction_bits<TypeParam>;
  for (int i = 0; i < this->samples; ++i) {
    const TypeParam x = this->draw(lowest, lowest + 100);
    const auto [mantissa, exponent] = split(lift_subnormal(x), TypeParam{0.75});
    ASSERT_TRUE(mantissa >= 0.75 && mantissa < 1.5) << x;
    ASSERT_EQ(std::ldexp(mantissa, exponent), x);
  }
}

TYPED_TEST(Arithmetic, TheTwoWordExponentialIsWithinAFifthOfAnUlp) {
  for (int i = 0; i < this->samples; ++i) {
    const TypeParam x = this->draw(-4, 6) * (i % 2 == 0 ? 1 : -1);
    const auto [mantissa, n] = unscaled_two_word_exp(TwoWord<TypeParam>{x, 0});
    const long double exact = std::ldexp(std::exp(static_cast<long double>(x)), -n);
    const long double ulp = epsilon<TypeParam> / (exact < 1 ? 2 : 1);
    ASSERT_LE(std::abs(static_cast<long double>(value_of(mantissa)) - exact), 0.2 * ulp) << x;
  }
}

TEST(TwoWordLog, CarriesTheExtraBitsItClaimsInFloat) {
  scatter();
  std::mt19937 random(4);
  for (int i = 0; i < 50'000; ++i) {
    const auto x = log_uniform<float>(random, -2, 2);
    const double exact = std::log(double{x});
    ASSERT_GE(bits(value_of(two_word_log<Tier::la>(reduce_log(x))), exact), 24 + 5) << x;
    ASSERT_GE(bits(value_of(two_word_log<Tier::ha>(reduce_log(x))), exact), 24 + 11) << x;
  }
}

} // namespace
} // namespace bif::test
