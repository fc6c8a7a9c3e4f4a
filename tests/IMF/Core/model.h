#pragma once

#include "tools/device/host/model.h"

#include <algorithm>
#include <cmath>
#include <random>

extern "C" bif::host::Configure bif_host_configure;

namespace bif::test {

/// Puts every primitive's error at this place in its bound.
inline void push_all(float push) {
  host::Settings settings;
  std::ranges::fill(settings.push, push);
  bif_host_configure(&settings);
}

inline void scatter() {
  const host::Settings settings{.scatter = 1};
  bif_host_configure(&settings);
}

/// A positive number whose logarithm is uniform from `lowest` to `highest`, in base 2.
template <class T>
T log_uniform(std::mt19937& random, int lowest, int highest) {
  return static_cast<T>(
      std::exp2(std::uniform_real_distribution<long double>(lowest, highest)(random)));
}

} // namespace bif::test
