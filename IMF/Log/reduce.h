// The core of the logarithms: x = 2^k (1 + f) with f near 0, and ln(1 + f) = 2 atanh(s) for
// s = f / (2 + f). The polynomials come from log.sollya. Nothing here handles special values.
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Core/numbers_constants.h"
#include "IMF/Core/scale.h"
#include "IMF/Log/log_constants.h"

namespace bif::imf {

/// 2^k (1 + f), with f in [-0.3, 0.5].
template <class T>
struct LogReduction {
  T k;
  T f;
};

/// For a positive, normal number or the result of lift_subnormal(). 1 + f is in [sqrt(1/2), sqrt
/// 2).
template <class T>
LogReduction<T> reduce_log(Scaled<T> x) {
  const Scaled<T> parts = split(x, sqrt_half<T>);
  return {static_cast<T>(parts.exponent), parts.mantissa - 1};
}

template <class T>
LogReduction<T> reduce_log(T x) {
  return reduce_log(Scaled<T>{x, 0});
}

/// ln(1 + f) within 1.4 ULP. As 2 s = f - s f, the error of s touches only a fifth of the result.
template <Tier tier, class T>
T log1p_reduced(T f) {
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
/// `ha` needs an f from reduce_log(). The result is normalised.
template <Tier tier, class T>
TwoWord<T> two_word_log(LogReduction<T> x) {
  // s falls short of f / (2 + f) by (f - 2 s - s f) / (2 + f), where f - 2 s is exact.
  const T inverse = reciprocal(2 + x.f);
  const T s = x.f * inverse;
  const T shortfall = fma(-s, x.f, fma(T{-2}, s, x.f)) * inverse;
  const TwoWord<T> square = exact_product(s, s);
  const T slope = horner(square.hi, T{2}, T{2}, T{2}); // 2 / (1 - s^2)

  const TwoWord<T> head = ordered_fma(T{2}, s, x.k * short_ln2<T>.hi);
  const T rest = fma(x.k, short_ln2<T>.lo, fma(shortfall, slope, head.lo));
  if constexpr (tier == Tier::ha) {
    const T far_tail = log_far_tail<T>(square.hi);
    TwoWord<T> tail = ordered_fma(square.hi, far_tail, two_thirds<T>.hi);
    tail.lo += fma(square.lo, far_tail, two_thirds<T>.lo);
    return normalised(ordered_sum(TwoWord<T>{head.hi, rest}, square * s * tail));
  } else {
    return ordered_sum(head.hi, fma(s * square.hi, log_tail<T, Tier::ha>(square.hi), rest));
  }
}

} // namespace bif::imf
