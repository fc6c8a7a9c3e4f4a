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

/// A polynomial, lowest power first. The coefficients are in the type, so they never reach memory.
template <auto... coefficients>
struct Polynomial {
  template <class T>
  T operator()(T x) const {
    return horner<T>(x, coefficients...);
  }
};

} // namespace bif::imf
