// i0 and i1: I(x) = e^x g(x), where g, the exponentially scaled function, varies slowly. It is a
// piecewise polynomial from the table of modified.sollya.
//
// Cody-Waite reduction gives e^x = 2^n e^r, and the result is 2^n (g + g (e^r - 1)). The power of
// two comes last, since e^x overflows before I does.
//
// Worst float error: 2.518 ULP in i0(0x1.abcb34p+4); exhaustive, modelled (intel-gpu, exact).
// Worst double error: 2.402 ULP in i1(-0x1.5d984183898d3p+4); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Bessel/modified_constants.h"
#include "IMF/Bessel/piecewise.h"
#include "IMF/Exp/exp.h"

namespace bif::imf {

/// I(|x|).
template <int order, Tier tier, class T>
T modified_bessel(T x) {
  const T held = at_most(fabs(x), i_limit<T>);
  const T g = evaluate_row(i_table<T, order>[geometric_row(static_cast<float>(held) + 2, 2)], held);
  if constexpr (is_rough<tier> && has_narrow_range<tier>) {
    return g * exp<tier>(fabs(x));
  } else {
    const ExpReduction<T> reduction(held);
    const T result = scale(fma(g, expm1_reduced<tier>(reduction.r()), g), reduction.n.integer);
    return is_nan(x) ? x : result;
  }
}

template <Tier tier, class T>
T i0(T x) {
  return modified_bessel<0, tier>(x);
}

template <Tier tier, class T>
T i1(T x) {
  return copysign(modified_bessel<1, tier>(x), x);
}

} // namespace bif::imf
