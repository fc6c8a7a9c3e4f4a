// asinh, acosh and atanh. Each is log1p of an expression that does not cancel:
//
//   asinh a = log1p(a + a^2 / (1 + sqrt(a^2 + 1)))
//   acosh x = log1p(x - 1 + sqrt(x^2 - 1))
//   atanh a = log1p(2 a / (1 - a)) / 2
//
// `ha` carries that expression in two words.
#pragma once

#include "IMF/Core/square_root.h"
#include "IMF/Log/log1p.h"

namespace bif::imf {

/// From here on asinh and acosh are both ln(2 x). Below, x^2 suits square_root().
template <class T>
constexpr T hyperbolic_far = 0x1p28;

/// log1p(t), or ln(2 x) if x is far.
template <Tier tier, class T>
T log1p_or_log_of_twice(TwoWord<T> t, T x) {
  const bool is_far = tier != Tier::half && x > hyperbolic_far<T>;
  // ln(2 x) = log1p(x - 1) + ln 2. A float has no bit left for that 1.
  const TwoWord<T> far = is_float<T> ? TwoWord<T>{x, 0} : ordered_sum(x, T{-1});
  return finite_log1p<tier>(select(is_far, far, t), is_far ? 1 : 0);
}

template <Tier tier, class T>
T asinh(T x) {
  const T a = fabs(x);
  TwoWord<T> t{};
  if constexpr (tier == Tier::ha) {
    const TwoWord<T> square = exact_product(a, a);
    const TwoWord<T> divisor = normalised(two_word_sqrt(square + T{1}) + T{1});
    t = normalised(ordered_sum(a, quotient(square, divisor)));
  } else if constexpr (tier == Tier::la && is_float<T>) {
    t.hi = fma(a, divide(a, 1 + two_word_sqrt(fma(a, a, T{1})).rounded()), a);
  } else {
    t.hi = fma(a, divide<tier>(a, 1 + square_root<tier>(fma(a, a, T{1}))), a);
  }
  const T result = copysign(log1p_or_log_of_twice<tier>(t, a), x);
  return negligible(x) || a == infinity<T> ? x : result;
}

template <Tier tier, class T>
T acosh(T x) {
  TwoWord<T> t{};
  if constexpr (tier == Tier::ha) {
    const TwoWord<T> root = two_word_sqrt(normalised(ordered_sum(exact_product(x, x), T{-1})));
    t = normalised(ordered_sum(root, ordered_sum(x, T{-1})));
  } else if constexpr (tier == Tier::la && is_float<T>) {
    t.hi = (x - 1) + two_word_sqrt(fma(x, x, T{-1})).rounded();
  } else {
    t.hi = (x - 1) + square_root<tier>(fma(x, x, T{-1}));
  }
  const T result = log1p_or_log_of_twice<tier>(t, x);
  return x >= 1 ? (x < infinity<T> ? result : x) : quiet_nan<T>;
}

template <Tier tier, class T>
T atanh(T x) {
  const T a = fabs(x);
  TwoWord<T> t{};
  if constexpr (tier == Tier::ha) {
    t = quotient(2 * a, ordered_sum(T{1}, -a));
  } else {
    // In this form the division's error fades as a gets small.
    t.hi = fma(2 * a, divide<tier>(a, 1 - a), 2 * a);
  }
  const T beyond = a == 1 ? infinity<T> : quiet_nan<T>;
  const T result = copysign(a < 1 ? finite_log1p<tier>(t) / 2 : beyond, x);
  return tier == Tier::ha && negligible(x) ? x : result;
}

namespace relaxed {

// clang-format off
inline float asinh(float x) { return imf::asinh<Tier::ep>(x); }
inline float acosh(float x) { return imf::acosh<Tier::ep>(x); }
inline float atanh(float x) { return imf::atanh<Tier::ep>(x); }
// clang-format on

} // namespace relaxed
} // namespace bif::imf
