// log1p, by the reduction 1 + x = 2^k (1 + f) and the minimax polynomial of reduce.h.
//
// The rounded 1 + x only chooses k. With 1 + f in [3/4, 3/2), f = (x + 1) 2^-k - 1 then comes from
// x exactly, until the 1 is too small to matter.
//
// Worst float error: 1.268 ULP in log1p(0x1.fffffep-2); exhaustive,
// modelled (intel-gpu, reciprocal=-1).
// Worst double error: 1.393 ULP in log1p(-0x1.06b9ff71a9542p-2); sampled,
// modelled (intel-gpu, scatter=1).
#pragma once

#include "IMF/Log/log.h"

namespace bif::imf {

/// (1 + x) / 2. Unlike the plain sum, it needs no hardening.
template <class T>
T half_successor(T x) {
  return fma(x, T{0.5}, T{0.5});
}

/// ln(1 + x) + doublings ln 2, for a finite x > -1. Only a fine tier reads `x.lo`, and it needs an
/// x that is not negligible().
template <Tier tier, class T>
T finite_log1p(TwoWord<T> x, i32 doublings = 0) {
  const i32 k = split(half_successor(x.hi), T{0.375}).exponent;
  const T scaled_four = two_to_the<T>(2 - k); // 4 2^-k, since 2^-k itself may be subnormal.
  // Both terms that vanish at k = 0 are made -0, which keeps the sign of a zero x.
  const LogReduction<T> parts{-static_cast<T>(-k - doublings),
                              fma(x.hi, scaled_four, -(4 - scaled_four)) / 4};
  if constexpr (is_fine<tier>) {
    const TwoWord<T> head = two_word_log<Tier::la>(parts);
    return head.hi + fma(x.lo * scaled_four, rough_reciprocal(fma(parts.f, T{4}, T{4})), head.lo);
  } else {
    return one_word_log<tier>(parts);
  }
}

/// From the instruction, which has the special values.
template <Tier tier>
float coarse_log1p(float x) {
  if constexpr (is_rough<tier>) {
    BIF_ALLOW_REWRITING; // A widened x is no product, and relaxed math may fuse one.
    const float far = target::log2(1 + x) * ln2<float>.hi;
    return fabs(x) < square_term_limit ? x : far;
  } else {
    const float far = target::log2(1 + x) * ln2<float>.hi;
    return fabs(x) < NearOne::limit ? NearOne::log(x, 1) : far;
  }
}

template <Tier tier, class T>
T log1p(T x) {
  if constexpr (takes_instructions<tier, T>) {
    return coarse_log1p<tier>(x);
  } else {
    const T sum = half_successor(x);
    const T finite = finite_log1p<tier>(TwoWord<T>{x, 0});
    const T result =
        shortcut(is_positive_normal(sum), finite, [&] { return with_log_specials(sum, finite); });
    return is_fine<tier> && negligible(x) ? x : result;
  }
}

namespace relaxed {

inline float log1p(float x) {
  if constexpr (target::has.approximate_instructions) {
    return coarse_log1p<relaxed_tier>(x);
  } else {
    return finite_log1p<relaxed_tier>(TwoWord<float>{x, 0});
  }
}

} // namespace relaxed
} // namespace bif::imf
