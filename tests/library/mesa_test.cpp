#include "tests/library/workshop.h"
#include "tools/conform/random.h"

#include <bit>
#include <cmath>

extern "C" float __bif_software_fma(float x, float y, float z);

namespace bif {
namespace {

/// Exponents that are extreme or near 1, and significands that end in runs of ones or zeros.
float awkward_float(conform::Random& random) {
  const std::int64_t centre = std::array{0, 64, 127, 127, 190, 255}.at(random.integer(0, 5));
  const auto field = std::clamp<std::int64_t>(centre + random.integer(-13, 13), 0, 255);
  const std::uint32_t run = (1U << random.integer(0, 23)) - 1;
  const std::uint32_t bits = random.bits() & 0x807fffff;
  return std::bit_cast<float>(static_cast<std::uint32_t>(field) << 23 |
                              (random.coin() ? bits | run : bits & ~run));
}

TEST(SoftwareFma, RoundsAsTheInstructionDoes) {
  conform::Random random(1);
  for (int i = 0; i < 3'000'000; ++i) {
    const float x = awkward_float(random);
    const float y = awkward_float(random);
    const float z = i % 4 == 0 ? -x * y : awkward_float(random);
    const float expected = std::fma(x, y, z);
    const float actual = __bif_software_fma(x, y, z);
    ASSERT_TRUE(std::isnan(expected) ? std::isnan(actual)
                                     : std::bit_cast<int>(actual) == std::bit_cast<int>(expected))
        << std::hexfloat << x << " * " << y << " + " << z << " gave " << actual;
  }
}

} // namespace
} // namespace bif
