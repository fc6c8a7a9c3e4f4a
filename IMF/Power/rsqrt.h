// rsqrt. In float the instruction meets the bound, where the target has it. Otherwise one
// Newton-Raphson step refines a float estimate; a double takes a step of the third order.
//
// Worst float error: 2.000 ULP in rsqrt(0x1p-2); exhaustive, modelled (intel-gpu, rsqrt=-1).
// Worst double error: 1.000 ULP in rsqrt(0x1.000024adc7105p-2); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/scale.h"
#include "IMF/Core/shortcut.h"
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

/// A double of any size, as a mantissa in [1, 4) times a power of four.
inline double scaled_rsqrt(double x) {
  const bool is_tiny = x < 0x1p-900;
  const double lifted = x * (is_tiny ? 0x1p200 : 1);
  const i32 fours = split(lifted, 1.0).exponent >> 1;
  const double root = refined_rsqrt(scale_in_range(Scaled<double>{lifted, -2 * fours}));
  const double result = scale_in_range(Scaled<double>{root, (is_tiny ? 100 : 0) - fours});
  const double special = x == 0 ? copysign(infinity<double>, x) : x > 0 ? 0 : quiet_nan<double>;
  return select(is_positive_normal(lifted), result, special);
}

template <Tier tier, class T>
T rsqrt(T x) {
  if constexpr (is_rough<tier> && !has_whole_range<tier>) {
    return rough_rsqrt(x);
  } else if constexpr (is_double<T>) {
    return shortcut(is_between(x, T{0x1p-126}, T{0x1p126}), refined_rsqrt(x),
                    [&] { return scaled_rsqrt(x); });
  } else if constexpr (target::has.approximate_instructions) {
    const auto [lifted, exponent] = flush_denormals() ? Scaled<T>{x, 0} : lift_subnormal(x);
    return target::rsqrt(lifted) * two_to_the<T>(-exponent / 2);
  } else {
    return x > 0 && x < infinity<T> ? refined_rsqrt(x) : rough_rsqrt(x);
  }
}

} // namespace bif::imf
