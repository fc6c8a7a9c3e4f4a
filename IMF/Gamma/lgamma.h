// lgamma and lgamma_r: ln |gamma(x)|, by Stirling's series or a minimax polynomial; see reduce.h.
//
// For x = -a, Euler's reflection formula gives -ln gamma(a) - ln |a sin(pi a) / pi|. Near a pole
// the two terms are large and cancel, so their high words are added first. There the error is in
// ULP of the result or of 1, whichever is larger.
//
// Worst float error: 2.849 ULP in lgamma(-0x1.7cac7cp+1); exhaustive, modelled (intel-gpu, all=1).
// Worst double error: 2.675 ULP in lgamma(-0x1.babf746981cd4p-3); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Gamma/reduce.h"

namespace bif::imf {

template <class T>
struct SignedLogarithm {
  T logarithm;
  i32 sign; ///< 0 at a pole.
};

template <Tier tier, class T>
SignedLogarithm<T> lgamma_r(T x) {
  const T a = fabs(x);
  const auto positive = [a] {
    if constexpr (is_coarse<tier>) {
      return coarse_log_gamma<tier>(a);
    } else {
      return two_word_log_gamma<tier>(a);
    }
  }();

  T result = rounded(positive);
  bool is_negative = x < 0;
  bool is_pole = x == 0;
  if (needs_reflection(x)) [[unlikely]] {
    const ReflectionSine<tier, T> sine(a);
    const T magnitude = sine.magnitude();
    result = -plus_log<tier>(positive, a * magnitude);
    is_negative = sine.phase > 0;
    is_pole = magnitude == 0;
  }

  // An overflow or an infinite x has left a NaN. The sum keeps only a NaN that came in.
  const i32 sign = is_negative ? -1 : 1;
  return {is_finite(result) && !is_pole ? result : a + infinity<T>, is_pole ? 0 : sign};
}

template <Tier tier, class T>
T lgamma(T x) {
  return lgamma_r<tier>(x).logarithm;
}

} // namespace bif::imf
