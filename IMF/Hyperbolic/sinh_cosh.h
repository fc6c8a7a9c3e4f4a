// sinh and cosh, with no division. For |x| = n ln 2 + r and b = 4^-n,
//
//   e^|x| +- e^-|x| = 2^n ((1 +- b) cosh r + (1 -+ b) sinh r).
//
// At n = 0 that leaves 2 sinh r or 2 cosh r, so small arguments need no path of their own. The
// polynomials come from sinh_cosh.sollya.
#pragma once

#include "IMF/Exp/exp.h"
#include "IMF/Hyperbolic/sinh_cosh_constants.h"

namespace bif::imf {

/// (e^a + sign e^-a) / 2, for a >= 0.
template <int sign, Tier tier, class T>
T half_sum_of_exps(T a) {
  if constexpr (uses_exp2_instruction<tier, T>) {
    // e^a overflows before its half does, so it is formed as a square.
    const T root = target::exp2(a * (log2_e<T>.hi / 2));
    return fma(root / 2, root, target::exp2(a * -log2_e<T>.hi) * (sign * T{0.5}));
  } else {
    const ExpReduction<T> reduction(a > exp_limit<T> ? exp_limit<T> : a);
    const i32 n = reduction.n.integer;
    const T b = sign * two_to_the<T>(-2 * (n < 32 ? n : 32));

    T sum;
    if constexpr (tier == Tier::ha) {
      const TwoWord<T> r = normalised(reduction.two_word_r());
      const T square = r.hi * r.hi;
      const T cosh_rest = fma(square, cosh_tail<T, tier>(square), r.hi * r.lo);
      const T sinh_rest = fma(r.hi * square, sinh_tail<T, tier>(square), r.lo);
      const TwoWord<T> even = ordered_sum(T{1}, b);
      const TwoWord<T> odd = ordered_sum(T{1}, -b);
      const TwoWord<T> head = ordered_sum(even, odd * r.hi);
      sum = head.hi + fma(even.hi, cosh_rest, fma(odd.hi, sinh_rest, head.lo));
    } else {
      const T r = reduction.r();
      const T square = r * r;
      const T cosh_rest = square * cosh_tail<T, tier>(square);
      const T sinh_r = fma(r * square, sinh_tail<T, tier>(square), r);
      const T even = 1 + b;
      sum = even + fma(1 - b, sinh_r, even * cosh_rest);
    }
    return scale(sum, n - 1);
  }
}

template <Tier tier, class T>
T cosh(T x) {
  return half_sum_of_exps<1, tier>(fabs(x));
}

template <Tier tier, class T>
T sinh(T x) {
  const T result = copysign(half_sum_of_exps<-1, tier>(fabs(x)), x);
  if constexpr (uses_exp2_instruction<tier, T>) {
    return fabs(x) < 0x1p-6f ? x : result;
  } else {
    return result;
  }
}

namespace relaxed {

inline float cosh(float x) {
  return imf::cosh<Tier::ep>(x);
}

inline float sinh(float x) {
  return imf::sinh<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
