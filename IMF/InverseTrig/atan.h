// atan, atan2 and their forms in half turns, by reduction to the first octant.
//
// The smaller magnitude over the larger is a ratio t in [0, 1]. One minimax polynomial, from
// arc.sollya, gives its angle, and reflections in pi / 4 and pi / 2 give the octant. The tiers that
// would need a long polynomial first fold t > 1/2 by atan(t) = pi / 4 - atan((1 - t) / (1 + t)), in
// the same division.
//
// Worst float error: 3.696 ULP in atan2(0x1.0041dcp+0, 0x1.ff5cecp+2); sampled,
// modelled (intel-gpu, reciprocal=1).
// Worst double error: 3.153 ULP in atan2(0x1.ffff2e7a52272p-1, 0x1.ffa30b3f50c3ap+2); sampled,
// modelled (intel-gpu, scatter=1).
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/divide.h"
#include "IMF/Core/shortcut.h"
#include "IMF/InverseTrig/angle.h"
#include "IMF/InverseTrig/arc_constants.h"

namespace bif::imf {

template <Tier tier, class T>
constexpr bool folds_ratio = is_fine<tier> || (is_medium<tier> && is_double<T>);

template <Tier tier, Measure measure, class T>
T atan_reduced(T t) {
  BIF_ALLOW_REWRITING; // The order of these products does not matter.
  const T s = t * t;
  return series<measure>(t, s * atan_tail<T, tier>(s));
}

/// For a lifted t. Roundings in the excess cost up to 0.3 ULP, and the fit 0.1.
template <Tier tier, Measure measure, class T>
TwoWord<T> atan_reduced(TwoWord<T> t) {
  const T plain = t.hi * inverse_lift<T>;
  const T s = plain * plain;
  return series<measure>(TwoWord<T>{t.hi, fma(-s, t.lo, t.lo)}, s * atan_tail<T, tier>(s));
}

/// Whether a float's plain division is close enough: a close reciprocal's is, unless the change to
/// half turns rounds once more.
template <Tier tier, Measure measure, class T>
constexpr bool divides_plainly =
    is_float<T> && (is_coarse<tier> || (is_medium<tier> && target::has.close_reciprocal &&
                                        measure == Measure::radians));

/// atan(small / large), for 0 <= small <= large, and `large` in the range that divide.h takes.
template <Tier tier, Measure measure, class T>
auto first_octant(T small, T large) {
  BIF_ALLOW_REWRITING; // The sides are at most scaled, which is exact.
  const bool folds = folds_ratio<tier, T> && large - small < small;
  const T numerator = folds ? large - small : small; // Exact.
  if constexpr (is_fine<tier>) {
    const TwoWord<T> denominator = ordered_sum(large, folds ? small : 0);
    const TwoWord<T> t = normalised(quotient(numerator * lift<T>, denominator));
    return reflect<measure>(folds, T{0.25}, atan_reduced<tier, measure>(t));
  } else {
    const T denominator = folds ? large + small : large;
    const T t = divides_plainly<tier, measure, T> ? divide(numerator, denominator)
                                                  : close_divide<tier>(numerator, denominator);
    return reflect<measure>(folds, T{0.25}, atan_reduced<tier, measure>(t));
  }
}

template <Tier tier, Measure measure = Measure::radians, class T>
T atan(T x) {
  const T a = fabs(x);
  const bool is_steep = a > 1;
  // A refined division has a limited range. The angle has stopped changing well inside it.
  constexpr bool is_refined = is_fine<tier> || (is_double<T> && !target::has.fast_double_division);
  const T held = is_refined ? at_most(a, T{0x1p100}) : a;
  const auto octant = [&] {
    if constexpr (folds_ratio<tier, T>) {
      return first_octant<tier, measure>(is_steep ? 1 : a, at_least(held, T{1}));
    } else {
      const T inverse = reciprocal<tier>(held);
      return atan_reduced<tier, measure>(is_steep ? inverse : a);
    }
  }();
  return times_sign(finished(reflect<measure>(is_steep, T{0.5}, octant)), x);
}

template <class T>
struct Sides {
  T small;
  T large;
};

/// Added to a side, it changes only 0. The origin's angle then comes out as 0.
template <class T>
constexpr T off_origin = 0x1p-120;

/// Both times the power of two that brings `large` to about 2^40, or as near as one factor can. Up
/// there the remainder of a division cannot underflow before the quotient does.
template <class T>
Sides<T> divisible(Sides<T> sides) {
  constexpr TopBits<T> goal = in_exponent<T>(40);
  const TopBits<T> exponent = max(top_bits(sides.large) & exponent_mask<T>, goal);
  const T scale = from_top_bits<T>(top_bits(two_to_the<T>(bias<T>)) + goal - exponent);
  return {sides.small * scale, fma(sides.large, scale, off_origin<T>)};
}

template <Tier tier, Measure measure = Measure::radians, class T>
T atan2(T y, T x) {
  BIF_ALLOW_REWRITING; // The sides are at most scaled, which is exact.
  // The narrow range needs no scaling. Adding first keeps the comparison in float; see flush.h.
  const T run = has_narrow_range<tier> ? fabs(x) + off_origin<T> : fabs(x);
  const bool is_steep = fabs(y) > run;
  const Sides<T> sides{is_steep ? run : fabs(y), is_steep ? fabs(y) : run};
  const bool is_moderate = !is_fine<tier> && sides.small > T{0x1p-60} && sides.large < T{0x1p60};
  const Sides<T> scaled = has_narrow_range<tier>
                              ? sides
                              : shortcut(is_moderate, sides, [&] { return divisible(sides); });
  auto octant = first_octant<tier, measure>(scaled.small, scaled.large);

  // Infinity has no ratio to itself, and no remainder to refine a division with.
  using Angle = decltype(octant);
  octant = select(scaled.small == scaled.large, exact_angle<measure, Angle>(T{0.25}), octant);
  if constexpr (!divides_plainly<tier, measure, T>) {
    octant = shortcut(is_moderate, octant, [&] {
      return select(scaled.large - scaled.small == infinity<T>, Angle{}, octant);
    });
  }

  const Angle quadrant = reflect<measure>(is_steep, T{0.5}, octant);
  return times_sign(finished(reflect<measure>(sign_bit(x), T{1}, quadrant)), y);
}

template <Tier tier, class T>
T atanpi(T x) {
  return atan<tier, Measure::half_turns>(x);
}

template <Tier tier, class T>
T atan2pi(T y, T x) {
  return atan2<tier, Measure::half_turns>(y, x);
}

namespace relaxed {

inline float atan(float x) {
  return imf::atan<Tier::ep>(x);
}

inline float atanpi(float x) {
  return imf::atanpi<Tier::rough>(x);
}

inline float atan2(float y, float x) {
  return imf::atan2<Tier::ep>(y, x);
}

inline float atan2pi(float y, float x) {
  return imf::atan2pi<Tier::ep>(y, x);
}

} // namespace relaxed
} // namespace bif::imf
