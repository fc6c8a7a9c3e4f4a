// Polynomials, by Horner's rule or by Estrin's scheme. Their coefficients are in the `_constants.h`
// headers, which Sollya scripts write.
#pragma once

#include "Headers/primitives.h"

namespace bif::imf {

/// c0 + x (c1 + x (c2 + ...)), one rounding a step.
template <class T, class... Rest>
T horner([[maybe_unused]] T x, T c0, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return c0;
  } else {
    return fma(horner<T>(x, rest...), x, c0);
  }
}

/// The same sum with a shorter chain of steps: Horner's rule in x^stride, over blocks of `stride`
/// terms, each of which goes by Estrin's scheme.
template <int stride, int count, class T>
T in_blocks([[maybe_unused]] T x, const T* c) {
  if constexpr (count == 1) {
    return c[0];
  } else if constexpr (count <= stride) {
    return in_blocks<stride / 2, count>(x, c);
  } else {
    const T power = stride == 1 ? x : stride == 2 ? x * x : (x * x) * (x * x);
    return fma(in_blocks<stride, count - stride>(x, c + stride), power,
               in_blocks<stride, stride>(x, c));
  }
}

/// A polynomial, lowest power first. The coefficients are in the type, so they never reach memory.
///
/// A target without `hidden_latency` waits for each step, and gains by spending a product or two on
/// blocks. The last step stays Horner's, so that only one rounding is large.
template <auto first, auto... rest>
struct Polynomial {
  template <class T>
  T operator()(T x) const {
    constexpr int count = sizeof...(rest);
    if constexpr (target::has.hidden_latency || count < 6) {
      return horner<T>(x, first, rest...);
    } else {
      const T coefficients[] = {rest...};
      return fma(in_blocks<(count < 14 ? 2 : 4), count>(x, coefficients), x, T{first});
    }
  }
};

} // namespace bif::imf
