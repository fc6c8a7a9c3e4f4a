// The core of the logarithms: x = 2^k (1 + f) with f near 0, and ln(1 + f) = 2 atanh(s) for
// s = f / (2 + f). That is odd in s, so a minimax polynomial in s^2, from log.sollya, needs few
// terms. Nothing here handles special values.
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Core/numbers_constants.h"
#include "IMF/Core/scale.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Log/log_constants.h"

namespace bif::imf {

/// 2^k (1 + f), with f in [-0.3, 0.5].
template <class T>
struct LogReduction {
  T k;
  T f;
};

/// For a positive, normal number or the result of lift_subnormal(). (1 + f)^2 is in [1/2, 2).
template <class T>
LogReduction<T> reduce_log(Scaled<T> x) {
  const Scaled<T> parts = split(x, sqrt_half<T>);
  return {static_cast<T>(parts.exponent), parts.mantissa - 1};
}

template <class T>
LogReduction<T> reduce_log(T x) {
  return reduce_log(Scaled<T>{x, 0});
}

/// For any positive, finite number.
template <class T>
LogReduction<T> reduce_any_log(T x) {
  return shortcut(is_positive_normal(x), reduce_log(x),
                  [&] { return reduce_log(lift_subnormal(x)); });
}

/// ln(1 + f) within 1.4 ULP. As 2 s = f - s f, the error of s touches only a fifth of the result.
template <Tier tier, class T>
T log1p_reduced(T f) {
  BIF_ALLOW_REWRITING; // f is exact, so no way of adding 2 to it is worse.
  const T s = divide<tier>(f, 2 + f);
  const T square = s * s;
  return fma(s, fma(square, log_tail<T, tier>(square), -f), f);
}

/// The logarithm within 2 ULP; to 14 bits in float and 28 in double for a coarse tier.
template <Tier tier, class T>
T one_word_log(LogReduction<T> x) {
  return fma(x.k, ln2<T>.hi, log1p_reduced<tier>(x.f));
}

/// The logarithm to 5 bits more than a word holds (3 in double), or with `ha` to 11 bits more.
/// `ha` needs an f from reduce_log(). The low word is up to 2^-17 of the high one in float.
template <Tier tier, class T>
TwoWord<T> two_word_log(LogReduction<T> x) {
  // With the residual f - 2 s - s f, of which the first difference is exact, 2 atanh(s) falls short
  // by residual / (1 + s). That divisor's inverse is (1 - s) (1 + s^2 + s^4 + ...).
  const T s = divide(x.f, 2 + x.f);
  const T residual = fma(-s, x.f, fma(T{-2}, s, x.f));
  const TwoWord<T> square = exact_product(s, s);
  const T evens = is_fine<tier> ? fma(square.hi, square.hi, square.hi) : square.hi;
  const T shortfall = fma(-s, residual, residual);

  // The high word of the result waits only for the series, and not for that correction.
  const T head = fma(T{2}, s, x.k * short_ln2<T>.hi);
  const T lost = fma(T{2}, s, fma(x.k, short_ln2<T>.hi, -head));
  const T rest = fma(x.k, short_ln2<T>.lo, fma(shortfall, evens, shortfall) + lost);
  if constexpr (is_fine<tier>) {
    const T far_tail = log_far_tail<T>(square.hi);
    const TwoWord<T> tail = ordered_fma(square.hi, far_tail, two_thirds<T>.hi);
    const T tail_lo = tail.lo + fma(square.lo, far_tail, two_thirds<T>.lo);
    const TwoWord<T> cube = square * s;
    const TwoWord<T> sum = ordered_fma(cube.hi, tail.hi, head);
    return {sum.hi, sum.lo + fma(cube.hi, tail_lo, fma(cube.lo, tail.hi, rest))};
  } else {
    const TwoWord<T> sum = ordered_fma(s * square.hi, log_tail<T, Tier::ha>(square.hi), head);
    return {sum.hi, sum.lo + rest};
  }
}

} // namespace bif::imf
