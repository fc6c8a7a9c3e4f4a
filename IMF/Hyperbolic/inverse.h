// asinh, acosh and atanh. Each is log1p of an expression that is rearranged to avoid cancellation:
//
//   asinh a = log1p(a + a^2 / (1 + sqrt(a^2 + 1)))
//   acosh x = log1p(x - 1 + sqrt(x^2 - 1))
//   atanh a = log1p(2 a / (1 - a)) / 2
//
// A fine tier carries that expression in double-word arithmetic. A coarse one takes the plain
// formulas, where the target has the log2 instruction.
//
// Worst float error: 2.142 ULP in acosh(0x1.07a3f6p+0); exhaustive, modelled (intel-gpu, all=1).
// Worst double error: 2.340 ULP in acosh(0x1.19e9844886bacp+0); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/square_root.h"
#include "IMF/Log/log1p.h"

namespace bif::imf {

/// From here on asinh and acosh are both ln(2 x). Below, x^2 suits square_root().
template <class T>
constexpr T hyperbolic_far = 0x1p28;

/// log1p(t), or ln(2 x) if x is far. An infinity or NaN comes back as it is.
template <Tier tier, class T>
T log1p_or_log_of_twice(TwoWord<T> t, T x) {
  const bool is_far = !has_narrow_range<tier> && x > hyperbolic_far<T>;
  // ln(2 x) = log1p(x - 1) + ln 2. A float has no bit left for that 1.
  const TwoWord<T> far = is_float<T> ? TwoWord<T>{x, 0} : ordered_sum(x, T{-1});
  const T result = finite_log1p<tier>(select(is_far, far, t), is_far ? 1 : 0);
  return x < infinity<T> ? result : x;
}

/// ln(x + sqrt(x^2 + sign)) from the instruction, for x >= 0. In the narrow range nothing
/// overflows. Otherwise, half of that sum is x + (root - x) / 2, whose second term is negligible
/// long before x^2 overflows. So that term is computed from an x that is held below hyperbolic_far.
template <int sign, Tier tier>
float coarse_asinh_or_acosh(float x) {
  BIF_ALLOW_REWRITING; // No order of these steps comes near the bound.
  constexpr float rate = ln2<float>.hi;
  const float held = has_narrow_range<tier> ? x : fmin(x, hyperbolic_far<float>);
  const float root = square_root(fma(held, held, float{sign}));
  const float far = has_narrow_range<tier>
                        ? target::log2(x + root) * rate
                        : fma(target::log2(fma(root - held, 0.5f, x)), rate, rate);
  const float sinh = sign > 0 ? x : root;
  return sinh < cube_term_limit ? sinh : far;
}

template <Tier tier, class T>
T asinh(T x) {
  const T a = fabs(x);
  if constexpr (takes_instructions<tier, T>) {
    return times_sign(coarse_asinh_or_acosh<1, tier>(a), x);
  } else if constexpr (is_fine<tier>) {
    const TwoWord<T> square = exact_product(a, a);
    const TwoWord<T> divisor = normalised(two_word_sqrt(square + T{1}) + T{1});
    const TwoWord<T> t = normalised(ordered_sum(a, quotient(square, divisor)));
    const T result = copysign(log1p_or_log_of_twice<tier>(t, a), x);
    return negligible(x) ? x : result;
  } else {
    const T t = fma(a, divide<tier>(a, 1 + square_root<tier>(fma(a, a, T{1}))), a);
    return copysign(log1p_or_log_of_twice<tier>(TwoWord<T>{t, 0}, a), x);
  }
}

/// For x >= 1.
template <Tier tier, class T>
T unchecked_acosh(T x) {
  if constexpr (takes_instructions<tier, T>) {
    return coarse_asinh_or_acosh<-1, tier>(x);
  } else if constexpr (is_fine<tier>) {
    const TwoWord<T> root = two_word_sqrt(normalised(ordered_sum(exact_product(x, x), T{-1})));
    return log1p_or_log_of_twice<tier>(normalised(ordered_sum(root, ordered_sum(x, T{-1}))), x);
  } else {
    const T t = (fabs(x) - 1) + close_square_root<tier>(fma(x, x, T{-1}));
    return log1p_or_log_of_twice<tier>(TwoWord<T>{t, 0}, x);
  }
}

template <Tier tier, class T>
T acosh(T x) {
  const T result = unchecked_acosh<tier>(x);
  return x >= 1 ? result : quiet_nan<T>;
}

template <Tier tier, class T>
T atanh(T x) {
  const T a = fabs(x);
  if constexpr (takes_instructions<tier, T>) {
    BIF_ALLOW_REWRITING; // There is nothing here to fuse or to reorder.
    const T rise = target::log2(fma(x, T{0.5}, T{0.5})) - target::log2(fma(x, T{-0.5}, T{0.5}));
    return a < cube_term_limit ? x : rise * (ln2<T>.hi / 2);
  } else {
    TwoWord<T> t{};
    if constexpr (is_fine<tier>) {
      t = quotient(2 * a, ordered_sum(T{1}, -a));
    } else {
      // In this form the division's error fades as a gets small.
      t.hi = fma(2 * a, divide<tier>(a, 1 - a), 2 * a);
    }
    const T inside = finite_log1p<tier>(t) / 2;
    const T result =
        copysign(shortcut(a < 1, inside,
                          [&] { return a < 1    ? inside
                                       : a == 1 ? infinity<T>
                                                : quiet_nan<T>; }),
                 x);
    return is_fine<tier> && negligible(x) ? x : result;
  }
}

namespace relaxed {

// clang-format off
inline float asinh(float x) { return imf::asinh<Tier::ep>(x); }
inline float acosh(float x) { return unchecked_acosh<Tier::ep>(x); }
inline float atanh(float x) { return imf::atanh<relaxed_tier>(x); }
// clang-format on

} // namespace relaxed
} // namespace bif::imf
