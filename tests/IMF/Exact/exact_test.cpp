// The exact builtins on inputs that random ones seldom reach, with the primitives' errors at their
// limits. The processor's own division and square root, and the C library, are the references.
#include "tests/support.h"
#include "tools/device/devices.h"
#include "tools/verify/conform/format.h"
#include "tools/verify/conform/random.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <functional>

namespace bif::conform {
namespace {

constexpr int case_count = 20000;

template <class T, std::size_t arity>
using Cases = std::vector<std::array<T, arity>>;

std::vector<device::ErrorModel> extreme_models() {
  std::vector<device::ErrorModel> models(3);
  models[0].push.fill(1);
  models[1].push.fill(-1);
  models[2].scatter = 1;
  return models;
}

/// On the host build of both targets. Half cases are bit patterns.
template <class T, std::size_t arity, class Reference>
void expect_exact(const std::string& builtin, const Cases<T, arity>& cases, Reference reference) {
  std::array<std::vector<T>, arity> columns;
  std::vector<std::span<std::byte>> arrays;
  for (std::size_t i = 0; i < arity; ++i) {
    for (const auto& arguments : cases) {
      columns[i].push_back(arguments[i]);
    }
    arrays.push_back(std::as_writable_bytes(std::span(columns[i])));
  }
  const catalogue::Overload* overload = &test::overload(builtin);
  for (const Target target : {Target::generic, Target::intel_gpu}) {
    const auto executor = device::open_executor("host");
    const auto batch = executor->load({&overload, 1}, {.options = {.target = target}});
    for (const device::ErrorModel& model : extreme_models()) {
      std::vector<T> results(cases.size());
      batch->set_model(model);
      batch->run(0, cases.size(), arrays, std::as_writable_bytes(std::span(results)));
      for (std::size_t i = 0; i < cases.size(); ++i) {
        ASSERT_EQ(results[i], std::apply(reference, cases[i])) << fmt::format("{}", cases[i]);
      }
    }
  }
}

/// x with a x = 1 modulo 2^64, for an odd a. Each step doubles the bits that are right.
Bits modular_inverse(Bits a) {
  Bits x = a;
  for (int step = 0; step < 5; ++step) {
    x *= 2 - a * x;
  }
  return x;
}

TEST(CorrectlyRoundedDivide, RoundsQuotientsThatAreAsNearAMidpointAsAnyCanBe) {
  Random random(1);
  Cases<float, 2> cases;
  while (cases.size() < case_count) {
    // y q = x 2^25 + 1 or - 1, for an odd q of up to 25 bits.
    const Bits y = random.integer(1 << 23, (1 << 24) - 1) | 1;
    const Bits q = (random.coin() ? modular_inverse(y) : -modular_inverse(y)) % (1 << 25);
    const auto x = static_cast<float>((y * q + 1) >> 25);
    cases.push_back(
        {std::ldexp(x, static_cast<int>(random.integer(-100, 100))), static_cast<float>(y)});
  }
  expect_exact("divide_cr_f32_f32", cases, std::divides());
}

TEST(CorrectlyRoundedDivide, RoundsASubnormalQuotientOnce) {
  Random random(2);
  Cases<float, 2> cases;
  while (cases.size() < case_count) {
    const auto odd = static_cast<double>(random.bits() >> random.integer(40, 63) | 1);
    const float y = std::ldexp(static_cast<float>(random.bits() >> random.integer(40, 63) | 1), 30);
    cases.push_back({static_cast<float>(odd * 0x1p-150 * y), y});
  }
  expect_exact("divide_cr_f32_f32", cases, std::divides());
}

TEST(CorrectlyRoundedSqrt, RoundsRootsThatAreNearAMidpoint) {
  Random random(3);
  Cases<float, 1> cases;
  for (Bits odd = (1 << 24) + 1; odd < 1 << 25; odd += 2) {
    const auto square = static_cast<double>(odd * odd);
    if (const auto x = static_cast<float>(square); std::fabs(x - square) < 0x1p14) {
      cases.push_back({std::ldexp(x, 2 * static_cast<int>(random.integer(-87, 38)))});
    }
  }
  ASSERT_GT(cases.size(), 1000);
  expect_exact("sqrt_cr_f32", cases, [](float x) { return std::sqrt(x); });
}

TEST(HalfFma, LetsATinyAddendBreakATieInTheProduct) {
  Random random(4);
  Cases<std::uint16_t, 3> cases;
  while (cases.size() < case_count) {
    // 1.5 times an odd significand below 4/3 has one bit too many.
    const auto x =
        static_cast<std::uint16_t>(random.integer(18, 29) << 10 | random.integer(0, 340) | 1);
    const auto z = static_cast<std::uint16_t>(random.integer(0, 3) | (random.coin() ? 0x8000 : 0));
    cases.push_back({x, static_cast<std::uint16_t>(f16.encode(1.5)), z});
  }
  expect_exact("fma_f16_f16_f16", cases, [](Bits x, Bits y, Bits z) {
    return f16.encode(Wide{f16.decode(x)} * f16.decode(y) + f16.decode(z));
  });
}

/// x is within an ULP or two of a multiple of y / 2, where a digit that is off by one shows.
template <class T>
void expect_exact_remainders(const Format& format, const std::string& suffix) {
  Random random(5);
  Cases<T, 2> cases;
  while (cases.size() < case_count) {
    const Bits y =
        random.bits() % format.infinity_bits() >> (random.coin() ? 0 : random.integer(0, 9));
    const auto halves = static_cast<Wide>(random.bits() >> random.integer(0, 63));
    const int scale =
        random.coin() ? 0 : static_cast<int>(random.integer(0, 2L * format.max_exponent));
    const Bits x =
        format.encode(std::ldexp(halves * format.decode(y), scale - 1)) + random.integer(-1, 1);
    if (y != 0 && x < format.infinity_bits()) {
      cases.push_back({static_cast<T>(x), static_cast<T>(y)});
    }
  }
  expect_exact("fmod" + suffix, cases, [&](Bits x, Bits y) {
    return format.encode(std::fmod(format.decode(x), format.decode(y)));
  });
  expect_exact("remainder" + suffix, cases, [&](Bits x, Bits y) {
    return format.encode(std::remainder(format.decode(x), format.decode(y)));
  });
}

TEST(Remainders, AreExactBesideMultiplesOfHalfTheDivisor) {
  expect_exact_remainders<std::uint16_t>(f16, "_f16_f16");
  expect_exact_remainders<std::uint32_t>(f32, "_f32_f32");
  expect_exact_remainders<std::uint64_t>(f64, "_f64_f64");
}

} // namespace
} // namespace bif::conform
