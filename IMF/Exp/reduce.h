// The core of the exponentials: e^x = 2^n e^r, with n the integer nearest x / ln 2, so that |r| is
// at most ln(2) / 2. The polynomials for e^r come from exp.sollya.
#pragma once

#include "IMF/Core/numbers_constants.h"
#include "IMF/Core/round.h"
#include "IMF/Core/scale.h"
#include "IMF/Exp/exp_constants.h"

namespace bif::imf {

/// Beyond this, 2^x times any mantissa from 2^-40 to 2^40 is out of range; scale() still works.
template <class T>
constexpr T exp2_limit = bias<T> + fraction_bits<T> + 50;
template <class T>
constexpr T exp_limit = exp2_limit<T> * ln2<T>.hi;

/// x held to [-limit, limit]. Unlike fmin and fmax, it lets a NaN through.
template <class T>
T saturate(T x, T limit) {
  return fabs(x) > limit ? copysign(limit, x) : x;
}

/// n and r. Subtracting the short high word of n ln 2 is exact, and leaves the head of r.
template <class T>
struct ExpReduction {
  Rounded<T> n;
  T head;

  /// For |x| up to exp_limit.
  explicit ExpReduction(T x)
      : n(round_product<scale_offset<T>>(x, log2_e<T>.hi)),
        head(fma(n.value, -short_ln2<T>.hi, x)) {}

  [[nodiscard]] T r() const { return fma(n.value, -short_ln2<T>.lo, head); }
  [[nodiscard]] TwoWord<T> two_word_r() const { return {head, n.value * -short_ln2<T>.lo}; }
  /// r for the argument x + lo.
  [[nodiscard]] TwoWord<T> two_word_r(T lo) const {
    return {head, fma(n.value, -short_ln2<T>.lo, lo)};
  }
};

/// e^r. The last rounding costs 0.5 ULP, the one before 0.2, and the rounding of r another 0.2.
template <Tier tier, class T>
T exp_reduced(T r) {
  return horner(r, T{1}, T{1}, exp_tail<T, tier>(r));
}

/// e^r - 1.
template <Tier tier, class T>
T expm1_reduced(T r) {
  return fma(r * r, expm1_tail<T, tier>(r), r);
}

/// e^r - 1, to about 2 bits more than a word holds, and 4 bits more than a word of e^r holds.
template <class T>
TwoWord<T> expm1_reduced(TwoWord<T> r) {
  const TwoWord<T> near = normalised(r);
  const T curve = near.hi * expm1_tail<T, Tier::ha>(near.hi);
  const TwoWord<T> sum = ordered_fma(near.hi, curve, near.hi);
  return {sum.hi, sum.lo + fma(near.lo, sum.hi, near.lo)};
}

/// e^x within 1 ULP before scaling, for |x| up to exp_limit.
template <Tier tier, class T>
Scaled<T> unscaled_exp(T x) {
  const ExpReduction<T> reduction(x);
  // Half the bits of ln 2 are enough for a coarse tier, and its full high word has them.
  const T r = is_coarse(tier) ? fma(reduction.n.value, -ln2<T>.hi, x) : reduction.r();
  return {exp_reduced<tier>(r), reduction.n.integer};
}

/// The same for a two-word x, whose `lo` is below 2^-11.
template <Tier tier, class T>
Scaled<T> unscaled_exp(TwoWord<T> x) {
  const ExpReduction<T> reduction(x.hi);
  return {exp_reduced<tier>(reduction.two_word_r(x.lo).rounded()), reduction.n.integer};
}

/// The same within 0.2 ULP, as two words.
template <class T>
Scaled<TwoWord<T>> unscaled_two_word_exp(TwoWord<T> x) {
  const ExpReduction<T> reduction(x.hi);
  return {ordered_sum(T{1}, expm1_reduced(reduction.two_word_r(x.lo))), reduction.n.integer};
}

} // namespace bif::imf
