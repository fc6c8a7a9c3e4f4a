// Seeded random numbers that are the same on every platform, as <random>'s distributions are not.
#pragma once

#include <cstdint>
#include <string_view>

namespace bif::conform {

/// The SplitMix64 generator.
class Random {
public:
  /// Each `stream` of one seed is a sequence of its own.
  explicit Random(std::uint64_t seed, std::string_view stream = {}) : state_(seed) {
    for (const char letter : stream) {
      state_ = bits() + static_cast<unsigned char>(letter);
    }
  }

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  bool coin() { return (bits() & 1) != 0; }
  /// From `low` to `high`, both included.
  std::int64_t integer(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(bits() % static_cast<std::uint64_t>(high - low + 1));
  }
  /// Every bit of the result's significand is random, near zero too.
  long double uniform(long double low, long double high) {
    return low + (high - low) * (static_cast<long double>(bits()) * 0x1p-64L);
  }

private:
  std::uint64_t state_;
};

} // namespace bif::conform
