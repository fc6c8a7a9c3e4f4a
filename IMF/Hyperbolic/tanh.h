// tanh |x| = h / (h + 1), with h = (e^(2 |x|) - 1) / 2.
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Exp/expm1.h"

namespace bif::imf {

template <Tier tier, class T>
T tanh(T x) {
  if constexpr (uses_exp2_instruction<tier, T>) {
    const T inverse = reciprocal(target::exp2(fabs(x) * (2 * log2_e<T>.hi)) + 1);
    return fabs(x) < 0x1p-7f ? x : copysign(fma(inverse, -2.0f, 1.0f), x);
  } else {
    const auto h = half_expm1<tier>(fmin(2 * fabs(x), T{expm1_saturation}));
    T result;
    if constexpr (tier == Tier::ha) {
      result = quotient(normalised(h), normalised(h + T{1})).rounded();
    } else {
      // A plain division would not reach exactly 1.
      result = quotient(h, h + 1).rounded();
    }
    return negligible(x) ? x : copysign(result, x);
  }
}

namespace relaxed {

inline float tanh(float x) {
  return imf::tanh<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
