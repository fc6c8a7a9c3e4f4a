// The axis against which errors are plotted. It spans every format in a hundred buckets a sign:
// half a binade wide near 1, and wider towards the ends of the range.
#pragma once

#include <algorithm>
#include <cmath>

namespace bif::conform {

inline constexpr int profile_centre = 64; ///< The bucket of 1.

/// Where 2^exponent lies on the axis.
inline double profile_position(double exponent) {
  return profile_centre + 8 * std::asinh(exponent / 4);
}

/// Has the sign of `x`. 0 for zero, infinity and NaN, which are not plotted.
inline int profile_bucket(double x) {
  if (x == 0 || !std::isfinite(x)) {
    return 0;
  }
  const auto bucket = static_cast<int>(std::lround(profile_position(std::log2(std::fabs(x)))));
  return x < 0 ? -bucket : bucket;
}

/// An error as a profile holds it: finite, however large.
inline float profile_height(double error) {
  return static_cast<float>(std::min(error, 1e30));
}

} // namespace bif::conform
