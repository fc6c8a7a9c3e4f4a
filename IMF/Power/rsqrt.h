// rsqrt. A GPU's instruction meets the bound in float; otherwise an estimate is refined.
#pragma once

#include "IMF/Core/scale.h"
#include "IMF/Core/square_root.h"

namespace bif::imf {

/// 1 / sqrt(x) within 1.1 ULP, for an x that rough_rsqrt() takes.
template <class T>
T refined_rsqrt(T x) {
  // With e = 1 - x r^2 the result is r (1 - e)^(-1/2). A double needs two terms of that series.
  const T r = rough_rsqrt(x);
  const T e = fma(-x * r, r, T{1});
  return fma(r * e, is_float<T> ? T{0.5} : fma(e, T{3} / 8, T{0.5}), r);
}

template <Tier tier, class T>
T rsqrt(T x) {
  if constexpr (tier == Tier::half) {
    return rough_rsqrt(x);
  } else if constexpr (is_float<T> && target::is_gpu) {
    const auto [lifted, exponent] = flush_denormals() ? Scaled<T>{x, 0} : lift_subnormal(x);
    return target::rsqrt(lifted) * two_to_the<T>(-exponent / 2);
  } else if constexpr (is_float<T>) {
    return x > 0 && x < infinity<T> ? refined_rsqrt(x) : rough_rsqrt(x);
  } else if constexpr (target::is_gpu) {
    const auto [mantissa, exponent] = split(lift_subnormal(x), T{1});
    const T result = refined_rsqrt(mantissa * two_to_the<T>(exponent & 1));
    const T special = x == 0 ? copysign(infinity<T>, x) : x > 0 ? 0 : quiet_nan<T>;
    return x > 0 && x < infinity<T> ? result * two_to_the<T>(-(exponent >> 1)) : special;
  } else {
    return reciprocal(square_root(x));
  }
}

} // namespace bif::imf
