// j0, j1, y0 and y1. Below 64 they are piecewise polynomials from a table (near.h). Beyond, they
// are the amplitude and phase of Hankel's asymptotic expansion (far.h).
//
// Worst float error: 2.886 ULP in y1(0x1.68f1f6p+102); exhaustive, modelled (generic, exact).
// Worst double error: 2.602 ULP in j1(0x1.6185d907745c5p+22); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Bessel/far.h"
#include "IMF/Bessel/near.h"

namespace bif::imf {

template <Kind kind, int order, Tier tier, class T>
T bessel(T x) {
  if (!is_near(x)) [[unlikely]] {
    const T far = far_bessel<kind, order, tier>(x);
    return x > largest<T> ? 0 : far;
  }
  return near_bessel<kind, order, tier>(x);
}

template <Tier tier, class T>
T j0(T x) {
  return bessel<Kind::first, 0, tier>(fabs(x));
}

template <Tier tier, class T>
T j1(T x) {
  return times_sign(bessel<Kind::first, 1, tier>(fabs(x)), x);
}

template <Tier tier, class T>
T y0(T x) {
  return bessel<Kind::second, 0, tier>(x);
}

template <Tier tier, class T>
T y1(T x) {
  return bessel<Kind::second, 1, tier>(x);
}

} // namespace bif::imf
