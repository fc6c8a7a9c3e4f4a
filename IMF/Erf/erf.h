// erf, by one formula for all arguments: a minimax polynomial, and then repeated squaring.
//
// erfc(a) falls too steeply for a polynomial, but its n-th root does not. With n a power of two,
// write that root as 1 - w / n and take w from erf.sollya. Squaring the root halves n and turns w
// into w - w^2 / (2 n). At n = 1, w is erf(a). No step cancels, and each shrinks the error so far.
//
// Worst float error: 3.340 ULP in erf(0x1.c5b50cp-10); exhaustive, modelled (intel-gpu, exact).
// Worst double error: 3.529 ULP in erf(0x1.c4f7b742cc1fap-7); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Erf/erf_constants.h"

namespace bif::imf {

/// w - c w^2, for c a power of two. It is rounded once.
template <class T>
T less_square(T w, T c) {
  return fma(-c * w, w, w);
}

template <class T>
TwoWord<T> less_square(TwoWord<T> w, T c) {
  const T factor = -c * w.hi;
  const TwoWord<T> next = ordered_fma(factor, w.hi, w.hi);
  return {next.hi, fma(w.lo, fma(T{2}, factor, T{1}), next.lo)};
}

/// 1 - (1 - w / n)^n, for n = 2^squarings.
template <int squarings, class T, class Number>
T undo_root(Number w) {
  if constexpr (squarings == 0) {
    return rounded(w);
  } else {
    return undo_root<squarings - 1, T>(less_square(w, T{1} / (2 << squarings)));
  }
}

/// The polynomial costs up to 0.35 ULP, and `ha` adds one rounding. `la` adds four, and three of
/// them may fall in the binade above the result's: 3.85 ULP at the very worst.
template <Tier tier, class T>
T erf(T x) {
  constexpr int squarings = erf_squarings<T, tier>;
  const T a = fabs(x);
  const T excess = erf_root<T, tier>(a);
  const T magnitude = is_fine<tier> ? undo_root<squarings, T>(ordered_fma(a, excess, a))
                                    : undo_root<squarings, T>(fma(a, excess, a));
  return times_sign(a > erf_limit<T, tier> ? 1 : magnitude, x);
}

} // namespace bif::imf
