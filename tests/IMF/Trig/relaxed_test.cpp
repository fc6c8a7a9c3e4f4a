#include "tests/IMF/Core/model.h"

#include "IMF/Trig/sin_cos.h"

#include <gtest/gtest.h>

namespace bif::test {
namespace {

TEST(RelaxedWaves, StayWithinOneHoweverLargeTheArgument) {
  std::mt19937 random(1);
  for (int i = 0; i < 20'000; ++i) {
    const float x = log_uniform<float>(random, 0, 127) * (i % 2 == 0 ? 1.0f : -1.0f);
    const auto [sine, cosine] = imf::relaxed::sincos(x);
    for (const float result : {imf::relaxed::sin(x), imf::relaxed::cos(x), sine, cosine}) {
      ASSERT_LE(std::abs(result), 1) << x;
    }
  }
}

} // namespace
} // namespace bif::test
