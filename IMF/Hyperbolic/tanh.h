// tanh |x| = h / (h + 1), with h = (e^(2 |x|) - 1) / 2. h comes from the Cody-Waite reduction and
// minimax polynomial of expm1, so nothing cancels near 0. In float, the exp2 instruction gives a
// shorter way.
//
// Worst float error: 3.420 ULP in tanh(0x1.633778p-1); exhaustive,
// modelled (intel-gpu, reciprocal=1,exp2=-1).
// Worst double error: 1.950 ULP in tanh(-0x1.c22a728b31fe4p-3); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Exp/expm1.h"
#include "IMF/Hyperbolic/hyperbolic_constants.h"

namespace bif::imf {

/// 1 - 2 / (e^(2 |x|) + 1), from the exp2 instruction. From tanh_split on, a third of its
/// error reaches the result. Below, a medium tier takes a polynomial from hyperbolic.sollya.
template <Tier tier>
float tanh_from_instruction(float x) {
  BIF_ALLOW_REWRITING; // There is nothing here to fuse or to reorder.
  const float inverse = reciprocal(target::exp2(fabs(x) * (2 * log2_e<float>.hi)) + 1);
  const float far = fma(inverse, -2.0f, 1.0f);
  if constexpr (is_coarse<tier>) {
    return fabs(x) < cube_term_limit ? x : times_sign(far, x);
  } else {
    const float near = fma(fabs(x), x * x * tanh_tail<float>(x * x), fabs(x));
    return times_sign(fabs(x) < tanh_split<float> ? near : far, x);
  }
}

template <Tier tier, class T>
T tanh(T x) {
  if constexpr (target::has.approximate_instructions && is_float<T> && !is_fine<tier>) {
    return tanh_from_instruction<tier>(x);
  } else {
    const T a = min(fabs(x), T{expm1_saturation} / 2);
    // The error of a coarse reduction grows with a, but its effect fades far faster.
    const auto h = half_expm1<tier, Tier::ep>(2 * a);
    if constexpr (is_fine<tier>) {
      const T result = quotient(normalised(h), normalised(h + T{1})).rounded();
      return negligible(x) ? x : copysign(result, x);
    } else {
      // Dividing only what a guess leaves over takes two thirds off the division's error.
      const T guess = at_most(fabs(x), T{1});
      const T result = guess + divide<tier>(fma(-guess, h, h - guess), h + 1);
      return times_sign(result, x);
    }
  }
}

namespace relaxed {

inline float tanh(float x) {
  return imf::tanh<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
