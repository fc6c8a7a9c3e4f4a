#include "tools/verify/conform/math/gauge.h"
#include "tools/verify/conform/random.h"

#include <gtest/gtest.h>

namespace bif::conform {
namespace {

TEST(Format, OneOfSixteenBitsWithFloatsRangeIsFloatsUpperHalf) {
  constexpr Format brain = {catalogue::Scalar::none, 16, 8, 127};
  for (Bits bits = 0; bits <= 0xffff; ++bits) {
    const double value = brain.decode(bits);
    ASSERT_EQ(std::isnan(value), brain.is_nan(bits)) << bits;
    if (!brain.is_nan(bits)) {
      ASSERT_EQ(f32.encode(value), bits << 16);
      ASSERT_EQ(brain.encode(value), bits);
    }
    if (brain.magnitude(bits) < brain.infinity_bits()) {
      ASSERT_EQ(brain.encode(f32.decode(bits << 16 | 0x8000)), bits + bits % 2) << "a tie";
    }
  }
}

TEST(Gauge, ClearsNoLaneThatTheJudgeFails) {
  constexpr Allowance allowed = {.bound = 3};
  constexpr Bits edges[] = {0, f32.min_normal_bits(), 0x3f80'0000, f32.infinity_bits(),
                            f32.infinity_bits() | f32.quiet_bit()};
  Random random(1, "gauge");
  const auto near = [&](Bits centre) {
    const Bits sign = random.coin() ? f32.sign_bit() : 0;
    return static_cast<std::uint32_t>((centre + random.integer(centre == 0 ? 0 : -4, 4)) | sign);
  };
  const auto edge = [&] { return edges[random.bits() % std::size(edges)]; };

  int cleared = 0;
  for (int trial = 0; trial < 50'000; ++trial) {
    const Rules rules(f32, {random.coin(), random.coin(), random.coin(), random.coin()});
    const Bits centre = edge();
    const double exact = f32.decode(near(centre));
    const std::uint32_t got = near(random.coin() ? centre : edge());
    float error = 0;
    const math::Gauge gauge = math::Gauge(rules).for_block(allowed, 0);
    if (gauge.measure({&got, &exact, 1}, &error) < allowed.bound && !rules.excuses_result(exact)) {
      ++cleared;
      const Due due = {
          .exact = exact, .allowed = allowed, .is_prescribed = exact == 0 || std::isinf(exact)};
      ASSERT_FALSE(rules.judge(got, due).fails()) << std::hex << got << " for " << exact;
    }
  }
  EXPECT_GT(cleared, 5000);
}

} // namespace
} // namespace bif::conform
