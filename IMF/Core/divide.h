// Reciprocals and quotients. The divisor's magnitude must be in [2^-126, 2^126], in double too: a
// target without `fast_double_division` refines a float reciprocal by Newton-Raphson iteration, at
// a third of the cost of its own division.
//
// A quotient q is improved by its residual: one fma gives x - q y almost exactly, and that over y
// is what q lacks.
//
// Kernels write `/` only before a power of two. Under fast-math a driver may make it a product with
// a reciprocal, which the errors here allow for.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/tier.h"
#include "IMF/Core/two_word.h"

namespace bif::imf {

/// 1 / x to at least 21 bits.
template <class T>
T rough_reciprocal(T x) {
  return target::reciprocal(static_cast<float>(x));
}

/// 1 / x within 2.5 ULP; in double 1 ULP, or 42 bits for a coarse tier.
template <Tier tier = Tier::la, class T>
T reciprocal(T x) {
  if constexpr (is_float<T>) {
    return target::reciprocal(x);
  } else if constexpr (target::has.fast_double_division) {
    return 1 / x;
  } else {
    const T seed = rough_reciprocal(x);
    const T error = fma(-x, seed, T{1});
    return fma(seed, is_coarse<tier> ? error : fma(error, error, error), seed);
  }
}

/// x / y within 2.5 ULP, or 42 bits in double for a coarse tier.
template <Tier tier = Tier::la, class T>
T divide(T x, T y) {
  if constexpr (is_float<T>) {
    return target::divide(x, y);
  } else if constexpr (target::has.fast_double_division) {
    return x / y;
  } else {
    return x * reciprocal<tier>(y);
  }
}

/// x / y within 1.5 ULP, unless the tier is coarse. In float it is 0.51 while x is above 2^-100.
template <Tier tier = Tier::la, class T>
T close_divide(T x, T y) {
  if constexpr (is_float<T> && !is_coarse<tier>) {
    const T inverse = reciprocal(y);
    const T estimate = x * inverse;
    return fma(fma(-estimate, y, x), inverse, estimate);
  } else {
    return divide<tier>(x, y);
  }
}

/// x / y to about twice the precision. `rounded()` makes it a quotient within 0.51 ULP.
template <class T>
TwoWord<T> quotient(T x, T y) {
  const T inverse = reciprocal(y);
  const T hi = x * inverse;
  return {hi, fma(-hi, y, x) * inverse};
}

template <class T>
TwoWord<T> quotient(TwoWord<T> x, T y) {
  const T inverse = reciprocal(y);
  const T hi = x.hi * inverse;
  return {hi, (fma(-hi, y, x.hi) + x.lo) * inverse};
}

/// `y.lo` must be within a few ULP of `y.hi`, here and below.
template <class T>
TwoWord<T> quotient(T x, TwoWord<T> y) {
  const T inverse = reciprocal(y.hi);
  const T hi = x * inverse;
  return {hi, fma(-hi, y.lo, fma(-hi, y.hi, x)) * inverse};
}

template <class T>
TwoWord<T> quotient(TwoWord<T> x, TwoWord<T> y) {
  const T inverse = reciprocal(y.hi);
  const T hi = x.hi * inverse;
  return {hi, fma(-hi, y.lo, fma(-hi, y.hi, x.hi) + x.lo) * inverse};
}

} // namespace bif::imf
