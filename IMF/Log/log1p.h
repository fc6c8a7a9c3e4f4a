// log1p. The rounded 1 + x only chooses k. With 1 + f in [3/4, 3/2), f = (x + 1) 2^-k - 1 then
// comes from x exactly, until the 1 is too small to matter.
#pragma once

#include "IMF/Log/log.h"

namespace bif::imf {

/// ln(1 + x) + doublings ln 2, for a finite x > -1. Only `ha` reads `x.lo`, and it needs an x that
/// is not negligible().
template <Tier tier, class T>
T finite_log1p(TwoWord<T> x, i32 doublings = 0) {
  if constexpr (target::is_gpu && is_float<T> && is_coarse(tier)) {
    const T extra = doublings == 0 ? T{-0.0} : static_cast<T>(doublings);
    const T far = (target::log2(1 + x.hi) + extra) * ln2<T>.hi;
    return fabs(x.hi) < NearOne::limit ? NearOne::log(x.hi, 1) : far;
  } else {
    const i32 k = split(1 + x.hi, T{0.75}).exponent;
    const T four_parts = two_to_the<T>(2 - k); // 2^-k itself may be subnormal.
    const LogReduction<T> parts{static_cast<T>(k + doublings),
                                fma(x.hi, four_parts, four_parts - 4) / 4};
    if constexpr (tier == Tier::ha) {
      const TwoWord<T> head = two_word_log<Tier::la>(parts);
      return head.hi + fma(x.lo * four_parts, rough_reciprocal(fma(parts.f, T{4}, T{4})), head.lo);
    } else {
      return one_word_log<tier>(parts);
    }
  }
}

template <Tier tier, class T>
T finite_log1p(T x) {
  return finite_log1p<tier>(TwoWord<T>{x, 0});
}

template <Tier tier, class T>
T log1p(T x) {
  const T result = finite_log1p<tier>(x);
  if constexpr (target::is_gpu && is_float<T> && is_coarse(tier)) {
    return result; // The instruction has the special values.
  } else {
    const T checked = with_log_specials(Scaled<T>{1 + x, 0}, result);
    return negligible(x) ? x : checked;
  }
}

namespace relaxed {

inline float log1p(float x) {
  return finite_log1p<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
