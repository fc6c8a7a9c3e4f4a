// expm1. Cody-Waite reduction gives e^x = 2^n e^r, and a minimax polynomial gives e^r - 1; see
// reduce.h. Then e^x - 1 = 2^n (e^r - 1) + (2^n - 1), where the second term is exact whenever the
// two cancel. The sum is formed at half its size and then doubled, since 2^n itself may overflow.
//
// Worst float error: 1.522 ULP in expm1(0x1.907d84p-2); exhaustive, modelled (intel-gpu, exact).
// Worst double error: 2.022 ULP in expm1(0x1.6ef7fbd423ddp-2); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Exp/exp.h"

namespace bif::imf {

/// Below minus this, e^x is far less than an ULP of 1.
constexpr int expm1_saturation = 40;

/// (e^x - 1) / 2, for x from -expm1_saturation to a little past overflow. A fine tier gives two
/// words.
template <Tier tier, Tier reduction_tier = tier, class T>
auto half_expm1(T x) {
  const ExpReduction<T, Base::e, bias<T> - 1> reduction(x);
  const T power = two_to_the<T>(reduction.n.integer - 1);
  if constexpr (is_fine<tier>) {
    const TwoWord<T> rise = expm1_reduced(reduction.two_word_r());
    return ordered_sum(exact_sum(power, T{-0.5}), TwoWord<T>{rise.hi * power, rise.lo * power});
  } else {
    return fma(power, expm1_reduced<tier>(reduction.template r<reduction_tier>()), power - T{0.5});
  }
}

template <Tier tier, class T>
T expm1(T x) {
  if constexpr (takes_instructions<tier, T>) {
    const T far = exp<Tier::rough>(x) - 1;
    if constexpr (is_rough<tier>) {
      return fabs(x) < square_term_limit ? x : far;
    }
    return fabs(x) < cube_term_limit ? x * fma(x, 0.5f, 1.0f) : far;
  } else {
    constexpr T past_overflow = (bias<T> + T{1.25}) * ln2<T>.hi;
    const T held = at_most(at_least(x, T{-expm1_saturation}), past_overflow);
    const T result = 2 * rounded(half_expm1<tier>(held));
    return negligible(x) ? x : result;
  }
}

namespace relaxed {

inline float expm1(float x) {
  return imf::expm1<relaxed_tier>(x);
}

} // namespace relaxed
} // namespace bif::imf
