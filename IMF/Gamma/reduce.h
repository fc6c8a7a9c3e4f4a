// The core of the gamma functions: ln gamma(a) for a > 0, and the divisor in Euler's reflection
// formula.
//
// From 3 on, Stirling's series, with minimax coefficients. From 1 to 3, a minimax polynomial times
// the two zeros, (a - 1) (a - 2). Below 1, the recurrence ln gamma(a) = ln gamma(a + 1) - ln a. All
// three have the form `factor logarithm + rest`, so they share one logarithm. The polynomials come
// from gamma.sollya. Nothing here handles special values.
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/round.h"
#include "IMF/Gamma/gamma_constants.h"
#include "IMF/Log/reduce.h"

namespace bif::imf {

/// ln gamma(a) = factor (ln a + offset) + rest.
template <class T>
struct LogGammaTerms {
  T factor;
  T offset;
  T rest; ///< Within 2 ULP.
};

template <Tier tier, class T>
LogGammaTerms<T> log_gamma_terms(T a) {
  const bool is_small = a < 1;
  const T past_one = is_small ? a : a - 1;
  const T between = fma(past_one, past_one, -past_one) * lgamma_between<T, tier>(past_one - 1);

  const T inverse = reciprocal<tier>(at_most(a, T{0x1p60}));
  const T series = fma(inverse, stirling_tail<T, tier>(inverse * inverse), stirling_constant<T>);

  const bool is_large = a >= stirling_start<T>;
  const T small_factor = is_small ? T{-1} : T{0};
  return {is_large ? a - T{0.5} : small_factor, is_large ? T{-1} : T{0},
          is_large ? series : between};
}

/// sum + ln(x) for a normal x, to 14 bits.
template <Tier tier>
float plus_log(float sum, float x) {
  if constexpr (target::has.approximate_instructions) {
    return fma(target::log2(x), ln2<float>.hi, sum);
  } else {
    return sum + one_word_log<tier>(reduce_log(x));
  }
}

/// The same within an ULP of the result or of 1, however much cancels.
template <Tier tier, class T>
T plus_log(TwoWord<T> sum, T x) {
  const auto [k, f] = reduce_log(x);
  const T low = fma(k, short_ln2<T>.lo, sum.lo) + log1p_reduced<tier>(f);
  return fma(k, short_ln2<T>.hi, sum.hi) + low;
}

/// ln gamma(a) in one word, for a coarse tier. At 0 it is beyond the range of exp.
template <Tier tier>
float coarse_log_gamma(float a) {
  static_assert(has_narrow_range<tier>,
                "the coarse gamma functions take no care of float's limits");
  const auto [factor, offset, rest] = log_gamma_terms<tier>(a);
  return fma(factor, plus_log<tier>(offset, a), rest);
}

/// ln gamma(a), on a two_word_log() of this tier. At 0 it is beyond the range of exp.
template <Tier log_tier, class T>
TwoWord<T> two_word_log_gamma(T a) {
  const auto [factor, offset, rest] = log_gamma_terms<Tier::la>(a);
  const TwoWord<T> logarithm = two_word_log<log_tier>(reduce_any_log(a));
  // Just above 3 the product is the smaller term. The sum then rounds, but `rest` is at its best.
  return ordered_sum(TwoWord<T>{logarithm.hi + offset, logarithm.lo} * factor, rest);
}

/// Whether x needs reflecting. Nearer 0, gamma(x) is 1 / x, and so -gamma(-x).
template <class T>
bool needs_reflection(T x) {
  return x < -epsilon<T> / 16;
}

/// gamma(-a) = -1 / (gamma(a) a sin(pi a) / pi). This is |sin(pi a)| / pi, and its sign.
template <Tier tier, class T>
struct ReflectionSine {
  T phase; ///< a less the nearest even integer. It has the sine's sign.

  explicit ReflectionSine(T a) : phase(fma(T{-2}, round_magnitude(a / 2), a)) {}

  /// Within 2 ULP.
  [[nodiscard]] T magnitude() const {
    const T v = fma(-phase, phase, fabs(phase));
    return fma(v * v, reflection_tail<T, tier>(v), v);
  }

  /// Within 0.5 ULP.
  [[nodiscard]] TwoWord<T> two_word_magnitude() const {
    const T distance = min(fabs(phase), 1 - fabs(phase));
    const TwoWord<T> v = ordered_fma(-distance, distance, distance);
    const TwoWord<T> sum = ordered_fma(v.hi, v.hi * reflection_tail<T, tier>(v.hi), v.hi);
    return {sum.hi, sum.lo + v.lo};
  }
};

} // namespace bif::imf
