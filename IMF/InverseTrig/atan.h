// atan, atan2 and their forms in half turns.
//
// The smaller magnitude over the larger is a ratio t in [0, 1]. One polynomial, from arc.sollya,
// gives its angle, and reflections in pi / 4 and pi / 2 give the octant. The tiers that would need
// a long polynomial first fold t > 1/2 to (1 - t) / (1 + t), in the same division.
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/divide.h"
#include "IMF/InverseTrig/angle.h"
#include "IMF/InverseTrig/arc_constants.h"

namespace bif::imf {

template <Tier tier, class T>
constexpr bool folds_ratio = tier == Tier::ha || (tier == Tier::la && is_double<T>);

template <Tier tier, Unit unit, class T>
T atan_reduced(T t) {
  const T s = t * t;
  return series<unit>(t, s * atan_tail<T, tier>(s));
}

/// For a lifted t. Roundings in the excess cost up to 0.3 ULP, and the fit 0.1.
template <Tier tier, Unit unit, class T>
TwoWord<T> atan_reduced(TwoWord<T> t) {
  const T plain = t.hi * inverse_lift<T>;
  const T s = plain * plain;
  return series<unit>(TwoWord<T>{t.hi, fma(-s, t.lo, t.lo)}, s * atan_tail<T, tier>(s));
}

/// atan(small / large), for 0 <= small <= large, and `large` in the range that divide.h takes. It
/// is 0 where the ratio is undefined or `large` is infinite.
template <Tier tier, Unit unit, class T>
auto first_octant(T small, T large) {
  const bool folds = folds_ratio<tier, T> && 2 * small > large;
  const T numerator = folds ? large - small : small; // Exact.
  if constexpr (tier == Tier::ha) {
    const TwoWord<T> denominator = ordered_sum(large, folds ? small : 0);
    const TwoWord<T> t = normalised(quotient(numerator * lift<T>, denominator));
    return reflect<unit>(folds, T{0.25}, atan_reduced<tier, unit>(select(t.hi > 0, t, {})));
  } else {
    const T t = close_divide<tier>(numerator, folds ? large + small : large);
    return reflect<unit>(folds, T{0.25}, atan_reduced<tier, unit>(fmax(t, T{0})));
  }
}

template <Tier tier, Unit unit = Unit::radians, class T>
T atan(T x) {
  const T a = fabs(x);
  const bool is_steep = a > 1;
  // The angle stops changing long before a leaves the range of the division.
  const T large = is_float<T> && !folds_ratio<tier, T> ? a : fmin(a, T{0x1p100});
  if constexpr (folds_ratio<tier, T>) {
    const auto angle = first_octant<tier, unit>(fmin(a, T{1}), fmax(large, T{1}));
    return is_nan(x) ? x : copysign(finished(reflect<unit>(is_steep, T{0.5}, angle)), x);
  } else {
    const T inverse = reciprocal<tier>(large);
    return copysign(
        reflect<unit>(is_steep, T{0.5}, atan_reduced<tier, unit>(is_steep ? inverse : a)), x);
  }
}

/// The power of two that brings `large` to about 2^40, or as near as one factor can. Up there the
/// remainder of a division cannot underflow before the quotient does.
template <class T>
T division_scale(T large) {
  constexpr u32 goal = 40U << exponent_shift<T>;
  const u32 exponent = high_word(large) & exponent_mask<T>;
  return from_words<T>(high_word(two_to_the<T>(bias<T>)) + goal - max(exponent, goal));
}

/// atan2, unless an argument is NaN or both are infinite.
template <Tier tier, Unit unit, class T>
T ordinary_atan2(T y, T x) {
  const bool is_steep = fabs(y) > fabs(x);
  const T small = is_steep ? fabs(x) : fabs(y);
  const T large = is_steep ? fabs(y) : fabs(x);
  const T scale = tier == Tier::half ? 1 : division_scale(large);
  const auto octant = first_octant<tier, unit>(small * scale, large * scale);
  const auto quadrant = reflect<unit>(is_steep, T{0.5}, octant);
  return copysign(finished(reflect<unit>(sign_bit(x), T{1}, quadrant)), y);
}

template <Tier tier, Unit unit = Unit::radians, class T>
T atan2(T y, T x) {
  const T angle = ordinary_atan2<tier, unit>(y, x);
  // The difference is NaN in just the cases that are left.
  constexpr T eighth = in_unit<unit>(T{0.25}).hi;
  const T diagonal = copysign(sign_bit(x) ? 3 * eighth : eighth, y);
  const T special = fabs(x) == fabs(y) ? diagonal : quiet_nan<T>;
  return is_nan(fabs(x) - fabs(y)) ? special : angle;
}

template <Tier tier, class T>
T atanpi(T x) {
  return atan<tier, Unit::half_turns>(x);
}

template <Tier tier, class T>
T atan2pi(T y, T x) {
  return atan2<tier, Unit::half_turns>(y, x);
}

namespace relaxed {

inline float atan(float x) {
  return imf::atan<Tier::ep>(x);
}

inline float atanpi(float x) {
  return imf::atanpi<Tier::ep>(x);
}

inline float atan2(float y, float x) {
  return ordinary_atan2<Tier::ep, Unit::radians>(y, x);
}

inline float atan2pi(float y, float x) {
  return ordinary_atan2<Tier::ep, Unit::half_turns>(y, x);
}

} // namespace relaxed
} // namespace bif::imf
