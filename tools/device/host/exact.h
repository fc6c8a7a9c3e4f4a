// The values that the approximate instructions approximate, to about 2^-40. They are Taylor series,
// which share nothing with the kernels and, unlike calls to libm, let the host's loops vectorise.
#pragma once

#include "Headers/spirv.h"

namespace bif::host::exact {

constexpr double pi = 3.14159265358979323846;
constexpr double ln2 = 0.69314718055994530942;
constexpr double infinity = __builtin_inf();

inline double exp2(double x) {
  const double held = __builtin_fmax(__builtin_fmin(x, 300.0), -300.0);
  const double n = __builtin_rint(held);
  const double r = (held - n) * ln2;
  double sum = 1;
#pragma unroll
  for (int k = 11; k > 0; --k) {
    sum = __builtin_fma(sum, r * (1.0 / k), 1.0);
  }
  const auto scale = __builtin_bit_cast(double, static_cast<u64>(static_cast<i32>(n) + 1023) << 52);
  return x > -infinity ? sum * scale : x < 0 ? 0 : x;
}

/// ln(m) = 2 atanh((m - 1) / (m + 1)), with m in [3/4, 3/2).
inline double log2(double x) {
  const auto bits = __builtin_bit_cast(i64, x);
  const i64 exponent =
      static_cast<i64>(static_cast<u64>(bits) - __builtin_bit_cast(u64, 0.75)) >> 52;
  const auto m =
      __builtin_bit_cast(double, static_cast<u64>(bits) - (static_cast<u64>(exponent) << 52));
  const double s = (m - 1) / (m + 1);
  double sum = 0;
#pragma unroll
  for (int k = 15; k > 0; k -= 2) {
    sum = __builtin_fma(sum, s * s, 2 / (k * ln2));
  }
  const double special = x == 0 ? -infinity : x > 0 ? x : __builtin_nan("");
  return x > 0 && x < infinity ? __builtin_fma(s, sum, static_cast<double>(exponent)) : special;
}

/// The reduction holds 20 bits up to |x| = 2^30, far beyond where the instruction promises any.
inline double sin(double x) {
  const double turns = x * (0.5 / pi);
  const double r = (turns - __builtin_rint(turns)) * (2 * pi);
  double sum = 1;
#pragma unroll
  for (int k = 24; k > 0; k -= 2) {
    sum = __builtin_fma(sum, r * r * (-1.0 / (k * (k + 1))), 1.0);
  }
  return r * sum;
}

} // namespace bif::host::exact
