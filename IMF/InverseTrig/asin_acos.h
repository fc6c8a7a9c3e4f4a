// asin, acos and their forms in half turns. The polynomials come from arc.sollya.
//
// Both have a square-root singularity at 1, which a root takes out in one of two ways.
// - Over all of [0, 1], an angle is its sine, or the root of its versine, times a smooth function
//   of the versine. Nothing is left to choose, but acos then magnifies the root's error.
// - Beyond 1/2, acos(a) = 2 asin(sqrt((1 - a) / 2)), so a short series in the sine serves both.
#pragma once

#include "IMF/Core/square_root.h"
#include "IMF/InverseTrig/angle.h"
#include "IMF/InverseTrig/arc_constants.h"

namespace bif::imf {

/// asin(a) up to a = 1/2, and acos(a) beyond.
template <Tier tier, Unit unit, class T>
auto split_arc(T a) {
  const bool is_far = a > T{0.5};
  const T far_square = fma(a, T{-0.5}, T{0.5}); // Exact.
  const T s = is_far ? far_square : a * a;
  const T excess = s * asin_tail<T, tier>(s);
  if constexpr (tier == Tier::ha) {
    // Roundings in the excess cost up to 0.25 ULP, and the fit 0.1.
    const TwoWord<T> t = select(is_far, two_word_sqrt(far_square), {a, 0});
    const T factor = is_far ? 2 * lift<T> : lift<T>;
    return series<unit>(TwoWord<T>{t.hi * factor, fma(t.lo, excess, t.lo) * factor}, excess);
  } else {
    // A float root's 3 ULP leave no room for a change of unit.
    const bool refines = is_float<T> && unit == Unit::half_turns;
    const T root = refines ? two_word_sqrt(far_square).rounded() : square_root(far_square);
    return series<unit>(is_far ? root + root : a, excess);
  }
}

/// The result, or NaN for |x| > 1. A plain square root sees to that by itself; a refined one not.
template <bool is_root_refined, class T>
T within_domain(T x, T result) {
  return (is_root_refined || (is_double<T> && target::is_gpu)) && fabs(x) > 1 ? quiet_nan<T>
                                                                              : result;
}

template <Tier tier, Unit unit = Unit::radians, class T>
T asin(T x) {
  if constexpr (tier == Tier::ha) {
    const auto angle = reflect<unit>(fabs(x) > T{0.5}, T{0.5}, split_arc<tier, unit>(fabs(x)));
    return within_domain<true>(x, copysign(finished(angle), x));
  } else {
    // A third to a half of the root's error reaches the result.
    const T versine = 1 - square_root<tier>(fma(-x, x, T{1}));
    const T excess = fabs(versine) * versine_tail<T, tier>(versine);
    return within_domain<false>(x, series<unit>(x, excess));
  }
}

template <Tier tier, Unit unit = Unit::radians, class T>
T acos(T x) {
  const T a = fabs(x);
  if constexpr (is_coarse(tier)) {
    const T versine = 1 - a;
    const T radians = square_root<tier>(versine) * acos_factor<T, tier>(versine);
    const T angle = unit == Unit::radians ? radians : radians * inverse_pi<T>.hi;
    return within_domain<false>(x, reflect<unit>(x < 0, T{1}, angle));
  } else {
    constexpr bool is_root_refined = tier == Tier::ha || (is_float<T> && unit == Unit::half_turns);
    const auto angle = reflect<unit>(!(a > T{0.5}), T{0.5}, split_arc<tier, unit>(a));
    return within_domain<is_root_refined>(x, finished(reflect<unit>(x < 0, T{1}, angle)));
  }
}

template <Tier tier, class T>
T asinpi(T x) {
  return asin<tier, Unit::half_turns>(x);
}

template <Tier tier, class T>
T acospi(T x) {
  return acos<tier, Unit::half_turns>(x);
}

namespace relaxed {

inline float asin(float x) {
  return imf::asin<Tier::ep>(x);
}

inline float asinpi(float x) {
  return imf::asinpi<Tier::ep>(x);
}

inline float acos(float x) {
  return imf::acos<Tier::ep>(x);
}

inline float acospi(float x) {
  return imf::acospi<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
