// Tables of polynomials, made by piecewise.sollya. A row is a centre c and the coefficients of a
// polynomial in x - c, which is exact.
//
// The centre is the point of the row's interval where the function is least in magnitude, so the
// constant term and the rest do not cancel. If that point is a zero, the centre is the number
// nearest it, and the constant term is the tiny value there: the relative error stays small.
#pragma once

#include "IMF/Core/bits.h"

namespace bif::imf {

template <class T, int words>
T evaluate_row(BIF_CONSTANT const T (&row)[words], T x) {
  const T t = x - row[0];
  T result = row[words - 1];
#pragma unroll
  for (int i = words - 2; i > 0; --i) {
    result = fma(result, t, row[i]);
  }
  return result;
}

/// Counts eight rows to a binade, from the power of two `first`. Negative below that.
inline i32 geometric_row(float x, float first) {
  constexpr i32 shift = fraction_bits<float> - 3;
  return (static_cast<i32>(to_bits(x)) >> shift) - static_cast<i32>(to_bits(first) >> shift);
}

} // namespace bif::imf
