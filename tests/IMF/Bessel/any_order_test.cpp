#include "tests/device/calls.h"
#include "tools/verify/conform/math/bessel.h"
#include "tools/verify/conform/random.h"

#include <climits>
#include <cmath>
#include <limits>

namespace bif::test {
namespace {

using conform::math::bessel_j;
using conform::math::bessel_y;

/// jn or yn on the model of a target, with the primitives' errors scattered.
template <class T>
class Function {
public:
  Function(std::string_view name, Target target)
      : executor_(device::open_executor("host")),
        batch_(load(*executor_,
                    std::string(name) + (std::is_same_v<T, float> ? "_i32_f32" : "_i32_f64"),
                    {.options = {.target = target}})) {
    batch_->set_model({.scatter = 1});
  }

  T operator()(int order, T x) const {
    std::vector<int> orders = {order};
    std::vector<T> xs = {x};
    std::vector<T> results(1);
    batch_->run(0, 1, std::array{bytes(orders), bytes(xs)}, bytes(results));
    return results[0];
  }

private:
  std::unique_ptr<device::Executor> executor_;
  std::unique_ptr<device::Batch> batch_;
};

/// In ULP of the exact value or, where the function oscillates, of its amplitude.
template <class T>
long double ulps(int order, T x, T got, long double exact) {
  using Limits = std::numeric_limits<T>;
  if (got == static_cast<T>(exact)) {
    return 0;
  }
  long double size = std::fabs(exact);
  if (x >= static_cast<long double>(order)) {
    const long double wide = x;
    const long double side = std::sqrt((wide - order) * (wide + order));
    size = 0.8 / std::sqrt(std::max(side, std::cbrt(wide * wide)));
  }
  const int exponent = std::ilogb(std::max<long double>(size, Limits::min()));
  return std::fabs(got - exact) / std::ldexp(1.0L, exponent - Limits::digits + 1);
}

/// Far from the order, round the turning point, or from there to past the end of the range.
template <class T>
T argument_for(int order, conform::Random& random) {
  const long double width = std::cbrt(order);
  switch (random.integer(0, 3)) {
  case 0:
    return order * std::exp2(random.uniform(-3, 8));
  case 1:
    return std::exp2(random.uniform(-60, 100));
  case 2:
    return std::fabs(order + width * random.uniform(-20, 20));
  default:
    return std::fabs(order - width * random.uniform(0, std::is_same_v<T, float> ? 28 : 95));
  }
}

template <class T>
class AnyOrder : public testing::Test {
protected:
  static void expect_within(double bound, int lowest_bits, int highest_bits, int count) {
    for (const Target target : {Target::generic, Target::intel_gpu}) {
      const Function<T> jn("jn", target);
      const Function<T> yn("yn", target);
      conform::Random random(static_cast<unsigned>(target));
      for (int i = 0; i < count; ++i) {
        const auto n = static_cast<int>(std::exp2(random.uniform(lowest_bits, highest_bits)));
        const T x = argument_for<T>(n, random);
        SCOPED_TRACE(testing::Message() << "n = " << n << ", x = " << std::hexfloat << x);
        EXPECT_LE(ulps(n, x, jn(n, x), bessel_j(n, x).wide()), bound);
        EXPECT_LE(ulps(n, x, yn(n, x), bessel_y(n, x).wide()), bound);
      }
    }
  }

  static constexpr T infinity = std::numeric_limits<T>::infinity();
  const Function<T> jn{"jn", Target::intel_gpu};
  const Function<T> yn{"yn", Target::intel_gpu};
};

using Types = testing::Types<float, double>;
TYPED_TEST_SUITE(AnyOrder, Types, );

TYPED_TEST(AnyOrder, IsWithin16UlpBelowOrder16) {
  this->expect_within(16, 0, 4, 500);
}

TYPED_TEST(AnyOrder, IsWithin128UlpBelowOrder65536) {
  this->expect_within(128, 4, 16, 200);
}

TYPED_TEST(AnyOrder, IsWithin1024UlpUpToTheLargestOrder) {
  this->expect_within(1024, 16, 31, 20);
}

TYPED_TEST(AnyOrder, LeavesTheRangeWithTheRightSign) {
  for (const TypeParam x : {0.0f, 0x1p-140f, 1.0f, 63.0f, 1e9f}) {
    EXPECT_EQ(this->jn(INT_MAX, x), 0);
    EXPECT_FALSE(std::signbit(this->jn(INT_MIN, -x)));
    EXPECT_TRUE(std::signbit(this->jn(INT_MAX, -x)));
    EXPECT_TRUE(std::signbit(this->jn(-INT_MAX, x)));
    EXPECT_EQ(this->yn(INT_MAX, x), -this->infinity);
    EXPECT_EQ(this->yn(INT_MIN, x), -this->infinity);
    EXPECT_EQ(this->yn(-INT_MAX, x), this->infinity);
  }
}

TYPED_TEST(AnyOrder, TakesTheLeastIntegerAtItsTurningPoint) {
  const TypeParam x = 0x1p31;
  EXPECT_NEAR(this->jn(INT_MIN, x) / bessel_j(INT_MIN, x).to_double(), 1, 1e-4);
  EXPECT_NEAR(this->yn(INT_MIN, x) / bessel_y(INT_MIN, x).to_double(), 1, 1e-4);
}

} // namespace
} // namespace bif::test
