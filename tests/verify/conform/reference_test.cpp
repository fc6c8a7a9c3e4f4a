#include "tests/verify/conform/support.h"
#include "tools/verify/conform/math/bessel.h"
#include "tools/verify/conform/math/float_table.h"
#include "tools/verify/conform/math/inputs.h"
#include "tools/verify/conform/values.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace bif::conform::math {
namespace {

double relative_error(const Real& value, const Real& exact) {
  return abs((value - exact) / exact).to_double();
}

std::vector<const catalogue::Overload*> scalar_overloads(catalogue::Scalar type) {
  std::vector<const catalogue::Overload*> overloads;
  for (const catalogue::Function& function : catalogue::functions()) {
    const auto* overload = usual_overload(function, type, Accuracy::la, {});
    if (overload != nullptr && is_lane_wise(function) &&
        base_name(function.name) == function.name) {
      overloads.push_back(overload);
    }
  }
  return overloads;
}

TEST(References, CoverEveryLaneWiseFunction) {
  for (const catalogue::Function& function : catalogue::functions()) {
    if (is_lane_wise(function)) {
      const Subject subject(catalogue::overloads(function).front());
      EXPECT_EQ(subject.references[1] != nullptr, subject.outputs.size() == 2) << function.name;
    }
  }
}

// The values are from mpmath, at 60 digits or more.
TEST(References, AgreeWithIndependentValuesTo80Bits) {
  for (const auto& row : read_rows("independent-values.tsv")) {
    const std::vector<std::string> words = split_words(row[1]);
    const Arguments arguments{f64, std::strtod(words.front().c_str(), nullptr),
                              std::strtod(words.back().c_str(), nullptr)};
    const Real expected = compute(mpfr_set_str, row[2].c_str(), 10);
    EXPECT_LT(relative_error(references_of(row[0])[0]->exact(arguments), expected), 0x1p-80)
        << row[0] << ' ' << row[1];
  }
}

TEST(References, RoundToTheKnownHardValues) {
  for (const auto& row : read_rows("known-hard.tsv")) {
    const Subject subject(scalar_overload(row[0], row[1]));
    const std::vector<std::string> words = split_words(row[2]);
    Input input = {};
    for (std::size_t i = 0; i < words.size(); ++i) {
      input[i] = parse_lane(subject.inputs[i], words[i]);
    }
    const Wide value = subject.reference().exact(subject.decode(input)).wide();
    EXPECT_EQ(subject.format.encode(std::isnan(value) ? NAN : value),
              parse_lane(subject.outputs[0], row[3]))
        << row[0] << ' ' << row[2];
  }
}

TEST(References, OfAnyOrderAgreeWithMpfrWhereItIsQuick) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const long order = random.integer(-150, 150);
    const auto x = static_cast<double>(random.uniform(1, 500));
    EXPECT_LT(relative_error(bessel_j(order, -x), compute(mpfr_jn, order, Real(-x))), 0x1p-85);
    EXPECT_LT(relative_error(bessel_y(order, x), compute(mpfr_yn, order, Real(x))), 0x1p-85);
  }
}

// J_n(n) tends to Gamma(1/3) / (2^(2/3) 3^(1/6) pi n^(1/3)), and Y_n(n) to -sqrt 3 times that.
TEST(References, OfTheLargestOrderHaveTheRightLimitAtTheTurningPoint) {
  constexpr long order = 2'147'483'647;
  const double limit =
      std::tgamma(1.0 / 3) / (std::cbrt(4.0 * order) * std::pow(3, 1.0 / 6) * M_PI);
  EXPECT_LT(relative_error(bessel_j(order, order), limit), 1e-12);
  EXPECT_LT(relative_error(bessel_y(order, order), -std::sqrt(3) * limit), 1e-12);
}

TEST(Screens, StayWithinTheirStatedDoubt) {
  for (const catalogue::Overload* overload : scalar_overloads(catalogue::Scalar::f64)) {
    const Subject subject(*overload);
    for (const Input& input : Inputs(subject, Random(1)).random(1000)) {
      const Sample screened(subject, input);
      Sample settled = screened;
      settled.settle(subject);
      const Wide size = std::fabs(settled.values[0]);
      const bool is_far_out = size < 0x1p-1100L || size > 0x1p1100L;
      if (!screened.is_settled() && !is_far_out) {
        ASSERT_LE(std::fabs(screened.values[0] - settled.values[0]), screened.doubts[0])
            << overload->symbol << ' ' << std::hexfloat << screened.arguments.x << ' '
            << screened.arguments.y;
      }
    }
  }
}

void expect_table_matches(const Reference& reference, FloatTable& table, float x, Random& random) {
  std::vector<double> values(1 << 15);
  const auto first = static_cast<std::uint32_t>(f32.encode(x) & ~(values.size() - 1));
  table.fill(first, values);
  // The least value is the nearest to a zero, where the table is weakest.
  const auto least = std::ranges::min_element(values, {}, [](double v) { return std::fabs(v); });
  for (const std::int64_t i : {least - values.begin(), random.integer(0, std::ssize(values) - 1)}) {
    const Wide exact = reference.exact({f32, f32.decode(first + i)}).wide();
    if (std::fabs(exact) < 0x1p129) {
      ASSERT_LE(f32.ulp_error(values[i], exact), FloatTable::margin)
          << reference.name << ' ' << std::hexfloat << f32.decode(first + i);
    } else {
      ASSERT_EQ(std::isnan(values[i]), std::isnan(exact)) << reference.name << ' ' << x;
      ASSERT_FALSE(std::fabs(values[i]) < 0x1p128) << reference.name << ' ' << x;
    }
  }
}

TEST(FloatTables, StayWithinTheirMarginOfMpfr) {
  Random random(1);
  for (const catalogue::Overload* overload : scalar_overloads(catalogue::Scalar::f32)) {
    const Subject subject(*overload);
    for (std::size_t i = 0; subject.is_unary() && i < subject.outputs.size(); ++i) {
      FloatTable table(*subject.references[i]);
      for (const Input& input : Inputs(subject, random).random(48)) {
        expect_table_matches(*subject.references[i], table,
                             static_cast<float>(f32.decode(input[0])), random);
      }
    }
  }
}

} // namespace
} // namespace bif::conform::math
