// sinh and cosh. Cody-Waite reduction gives |x| = n ln 2 + r, and by the addition formulas
//
//   e^|x| +- e^-|x| = (2^n +- 2^-n) cosh r + (2^n -+ 2^-n) sinh r.
//
// At n = 0 that leaves 2 sinh r or 2 cosh r, so small arguments need no path of their own. The
// minimax polynomials for those two come from hyperbolic.sollya.
//
// Worst float error: 3.749 ULP in cosh(0x1.fb4f78p+1); exhaustive, modelled (intel-gpu, all=1).
// Worst double error: 2.844 ULP in cosh(-0x1.1cbb6a77956ddp+2); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Exp/exp.h"
#include "IMF/Hyperbolic/hyperbolic_constants.h"

namespace bif::imf {

/// The reduction of an a >= 0 that is held just past overflow, where 2^(n - 2) is still finite.
template <class T>
auto reduce_hyperbolic(T a) {
  return ExpReduction<T, Base::e, bias<T> - 2>(min(a, (bias<T> + T{2.25}) * ln2<T>.hi));
}

/// (e^a + sign e^-a) / 2 within 1 ULP. The factor 2^(n - 1) comes last.
template <int sign, class T>
T two_word_half_sum(T a) {
  const auto reduction = reduce_hyperbolic(a);
  const i32 n = reduction.n.integer;
  const T b = sign * two_to_the<T>(-2 * clamp(n, 0, 32));
  const TwoWord<T> even = ordered_sum(T{1}, b);
  const TwoWord<T> odd = ordered_sum(T{1}, -b);

  const TwoWord<T> r = normalised(reduction.two_word_r());
  const T square = r.hi * r.hi;
  const T cosh_rest = fma(square, cosh_tail<T, Tier::ha>(square), r.hi * r.lo);
  const T sinh_rest = fma(r.hi * square, sinh_tail<T, Tier::ha>(square), r.lo);
  const TwoWord<T> head = ordered_sum(even, odd * r.hi);
  return scale(head.hi + fma(even.hi, cosh_rest, fma(odd.hi, sinh_rest, head.lo)), n - 1);
}

/// The same in one word. 2^n may overflow, so this works with a quarter of 2^n and of 2^-n, and
/// makes up for it by doubling cosh r and sinh r.
template <int sign, Tier tier, class T>
T one_word_half_sum(T a) {
  const auto reduction = reduce_hyperbolic(a);
  const T rising = two_to_the<T>(reduction.n.integer - 2);
  // 2^(-n - 2), or 0 once that is out of range.
  const auto mirrored = static_cast<SignedTopBits<T>>(2 * top_bits(T{0.25}) - top_bits(rising));
  const T falling = sign * from_top_bits<T>(mirrored > 0 ? mirrored : 0);
  const T even = rising + falling;

  const T r = reduction.template r<tier>();
  const T square = r * r;
  const T twice_square = r * (2 * r);
  const T cosh_rest = twice_square * cosh_tail<T, tier>(square);
  const T twice_sinh = fma(r * twice_square, sinh_tail<T, tier>(square), 2 * r);
  return fma(even, T{2}, fma(rising - falling, twice_sinh, even * cosh_rest));
}

/// The same from the exp2 instruction, for an x of either sign.
template <int sign, Tier tier>
float coarse_half_sum(float x) {
  constexpr float rate = log2_e<float>.hi;
  if constexpr (!has_whole_range<tier>) {
    BIF_ALLOW_REWRITING; // No order of these steps comes near the bound.
    // e^|x| overflows before its half does, so the halving goes into the exponent.
    return target::exp2(fma(x, rate, -1.0f)) + sign * target::exp2(fma(x, -rate, -1.0f));
  } else {
    // e^|x| overflows before its half does, so it is formed as a square.
    const float root = target::exp2(fabs(x) * (rate / 2));
    const float result = fma(root / 2, root, target::exp2(fabs(x) * -rate) * (sign * 0.5f));
    return sign < 0 ? times_sign(result, x) : result;
  }
}

template <int sign, Tier tier, class T>
T half_sum_of_exps(T a) {
  if constexpr (is_fine<tier>) {
    return two_word_half_sum<sign>(a);
  } else {
    return one_word_half_sum<sign, tier>(a);
  }
}

/// e^a / 2 for a >= 0, within 3.3 ULP.
template <Tier tier, class T>
T halved_exp(T a) {
  if constexpr (target::has.approximate_instructions && is_float<T>) {
    const auto [mantissa, half_power] = SplitExponential<Base::e>(a, false);
    return mantissa * half_power;
  } else {
    const auto reduction = reduce_hyperbolic(a);
    return 2 * power_of_rest<tier>(reduction) * two_to_the<T>(reduction.n.integer - 2);
  }
}

/// Where a division is cheap, e^-|x| is the reciprocal of e^|x|. An error in e^|x| then moves the
/// two terms in opposite directions, so the sum adds little more than its last rounding to that
/// error.
template <Tier tier, class T>
T cosh(T x) {
  if constexpr (takes_instructions<tier, T>) {
    return coarse_half_sum<1, tier>(x);
  } else if constexpr (is_fine<tier> || (is_double<T> && !target::has.fast_double_division)) {
    return half_sum_of_exps<1, tier>(fabs(x));
  } else {
    BIF_ALLOW_REWRITING; // A fused product is only more exact.
    const T rising = halved_exp<tier>(fabs(x));
    const T sum = rising + divide(T{0.25}, rising);
    // A division's 2.5 ULP could take cosh(0) below 1.
    return target::has.close_reciprocal ? sum : max(sum, T{1});
  }
}

template <Tier tier, class T>
T sinh(T x) {
  if constexpr (takes_instructions<tier, T>) {
    const T far = coarse_half_sum<-1, tier>(x);
    return fabs(x) < cube_term_limit ? x : far;
  } else {
    return times_sign(half_sum_of_exps<-1, tier>(fabs(x)), x);
  }
}

namespace relaxed {

inline float cosh(float x) {
  return imf::cosh<relaxed_tier>(x);
}

inline float sinh(float x) {
  return imf::sinh<relaxed_tier>(x);
}

} // namespace relaxed
} // namespace bif::imf
