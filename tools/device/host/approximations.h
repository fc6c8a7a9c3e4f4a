// The error model: the exact value of an approximate instruction, pushed as far off as
// Headers/primitives.h allows. The host build and the Xe interpreter both run on it.
#pragma once

#include "tools/device/host/exact.h"
#include "tools/device/host/settings.h"

namespace bif::host {

/// Where in its bound the primitive's error lies for this input, from -1 to 1.
inline double push(const Settings& settings, Approximation primitive, float input) {
  u32 hash = __builtin_bit_cast(u32, input) + settings.scatter + primitive * 0x9e37'79b9U;
  hash = (hash ^ hash >> 16) * 0x9e37'79b9U;
  hash = (hash ^ hash >> 15) * 0x9e37'79b9U;
  // Uniform on [-2, 2] before the clamp, so that half of the draws are at an end.
  const float drawn = __builtin_fmaxf(
      __builtin_fminf(static_cast<float>(static_cast<i32>(hash)) * 0x1p-30f, 1.0f), -1.0f);
  return settings.scatter != 0 ? drawn : settings.push[primitive];
}

/// At a power of two the specification takes the smaller of the two gaps.
inline double ulp(double x) {
  const u64 below = __builtin_bit_cast(u64, x) - 1;
  return __builtin_fmax(__builtin_bit_cast(double, below & 0x7ffUL << 52) * 0x1p-23, 0x1p-149);
}

/// The float nearest `exact`, moved by `push` times the tolerance, that is within the tolerance.
inline float perturb(double exact, double tolerance, double push) {
  const double wanted = exact + push * __builtin_copysign(tolerance, exact);
  const auto nearest = static_cast<float>(wanted);
  const u32 step_back = (nearest - exact) * nearest > 0 ? ~0U : 1U;
  const auto inside = __builtin_bit_cast(float, __builtin_bit_cast(u32, nearest) + step_back);
  // With the processor flushing, a zero stands for a subnormal that was within the tolerance.
  const float moved =
      __builtin_fabs(nearest - exact) > tolerance && nearest != 0 ? inside : nearest;
  const auto rounded = static_cast<float>(exact);
  return __builtin_fabsf(rounded) < __builtin_inff() ? moved : rounded;
}

/// The same for a bound in ULP. The sign is kept, and a zero stays exact.
inline float within_ulps(double exact, double ulps, double push) {
  const float moved = perturb(exact, exact == 0 ? 0 : ulps * ulp(exact), push);
  return __builtin_copysignf(moved, static_cast<float>(exact));
}

/// Beyond pi the figure is that of Intel's ESIMD header. Within it, the error of exact::sin() comes
/// off the tolerance.
inline double trigonometric_tolerance(float x) {
  return __builtin_fabs(x) <= exact::pi ? 0x1p-11 - 0x1p-40 : 0.0008;
}

/// A GPU's instruction. Whether subnormals are flushed is left to the caller.
template <Approximation primitive>
float on_gpu(const Settings& settings, float x) {
  const double pushed = push(settings, primitive, x);
  if constexpr (primitive == reciprocal) {
    return within_ulps(1.0 / x, 1, pushed);
  } else if constexpr (primitive == sqrt) {
    return within_ulps(__builtin_sqrt(x), 3, pushed);
  } else if constexpr (primitive == rsqrt) {
    return within_ulps(1 / __builtin_sqrt(x), 2, pushed);
  } else if constexpr (primitive == exp2) {
    // The series' own error must not carry the result past the bound.
    return within_ulps(exact::exp2(x), 3 - 0x1p-14, x == 0 ? 0 : pushed);
  } else if constexpr (primitive == log2) {
    const double value = exact::log2(x);
    return perturb(value, 0x1p-21 * __builtin_fmax(__builtin_fabs(value), 1.0), pushed);
  } else {
    const double angle = primitive == sin ? x : x + exact::pi / 2;
    return perturb(exact::sin(angle), trigonometric_tolerance(x), pushed);
  }
}

} // namespace bif::host
