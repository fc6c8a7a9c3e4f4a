// The core of the exponentials: base^x = 2^n base^r, with n the integer nearest x log2(base), so
// that base^r is within a factor of sqrt(2) of 1.
//
// r comes from Cody-Waite reduction, which takes n log(2) from x one word at a time. base^r is a
// minimax polynomial from exp.sollya.
#pragma once

#include "IMF/Core/base.h"
#include "IMF/Core/round.h"
#include "IMF/Core/scale.h"
#include "IMF/Exp/exp_constants.h"

namespace bif::imf {

/// n and r, for |n| up to twice the bias. Subtracting n times the high word of the base's logarithm
/// of 2 is exact, and leaves the head of r. For `offset`, see round_product().
template <class T, Base base = Base::e,
          i32 offset = target::has.cheap_branches ? 0 : scale_offset<T>>
struct ExpReduction {
  static constexpr TwoWord<T> step = log_of_two<base, T>;

  Rounded<T> n;
  T head;

  explicit ExpReduction(T x) {
    // In base 2 the factors would be 1, and each fma a plain sum with x, which costs instructions
    // to harden. So there x / 2 is rounded to a multiple of 1/2, and `n.value` is n / 2.
    constexpr T spacing = base == Base::two ? 0.5 : 1;
    n = round_product<offset>(x, log2_of<base, T>.hi * spacing, spacing);
    head = fma(n.value, -step.hi / spacing, x);
  }

  /// The head alone is close enough for a coarse tier.
  template <Tier tier = Tier::la>
  [[nodiscard]] T r() const {
    return base == Base::two || is_coarse<tier> ? head : fma(n.value, -step.lo, head);
  }
  [[nodiscard]] TwoWord<T> two_word_r() const { return {head, n.value * -step.lo}; }
  /// r for the argument x + lo.
  [[nodiscard]] TwoWord<T> two_word_r(T lo) const { return {head, fma(n.value, -step.lo, lo)}; }
};

/// e^r. The last rounding costs 0.5 ULP, the one before 0.2, and the rounding of r another 0.2.
template <class T>
T exp_reduced(T r) {
  return horner(r, T{1}, T{1}, exp_tail<T>(r));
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

/// e^x within 1 ULP before scaling, for an x whose `lo` is below 2^-11.
template <class T>
Scaled<T> unscaled_exp(TwoWord<T> x) {
  const ExpReduction<T> reduction(x.hi);
  return {exp_reduced(reduction.two_word_r(x.lo).rounded()), reduction.n.integer};
}

/// The same within 0.2 ULP, as two words.
template <class T>
Scaled<TwoWord<T>> unscaled_two_word_exp(TwoWord<T> x) {
  const ExpReduction<T> reduction(x.hi);
  return {ordered_sum(T{1}, expm1_reduced(reduction.two_word_r(x.lo))), reduction.n.integer};
}

/// base^r in a tier that is not fine. In `la` the fit costs up to 1.65 ULP and the roundings 1.3.
template <Tier tier, class T, Base base, i32 offset>
T power_of_rest(const ExpReduction<T, base, offset>& reduction) {
  constexpr auto slope =
      by_base<base>(exp_slope<T, tier>, exp2_slope<T, tier>, exp10_slope<T, tier>);
  const T r = reduction.template r<tier>();
  return fma(r, slope(r), T{1});
}

/// base^x before scaling.
template <Base base, Tier tier, class T>
Scaled<T> unscaled_exponential(T x) {
  const ExpReduction<T, base> reduction(x);
  if constexpr (!is_fine<tier>) {
    return {power_of_rest<tier>(reduction), reduction.n.integer};
  } else if constexpr (base == Base::ten) {
    return unscaled_exp(ln10<T> * x);
  } else {
    const T r = reduction.r();
    return {exp_reduced(base == Base::e ? r : rounded_product(ln2<T>, r)), reduction.n.integer};
  }
}

} // namespace bif::imf
