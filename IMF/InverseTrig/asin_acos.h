// asin, acos and their forms in half turns, by the minimax polynomials of arc.sollya.
//
// Both have a square-root singularity at 1, which no polynomial can follow. A root takes it out, in
// one of two ways.
// - Over all of [0, 1], an angle is its sine, or the root of its versine, times a smooth function
//   of the versine, which is 1 - cos. Nothing is left to choose, but the polynomial is long, and
//   acos magnifies the root's error.
// - Beyond 1/2, the half-angle formula gives acos(a) = 2 asin(sqrt((1 - a) / 2)), so one short
//   polynomial in the sine serves both functions.
//
// Worst float error: 3.793 ULP in acos(0x1.14a284p-1); exhaustive, modelled (intel-gpu, sqrt=1).
// Worst double error: 2.653 ULP in asinpi(-0x1.0310f1d0f2ad4p-1); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Core/square_root.h"
#include "IMF/InverseTrig/angle.h"
#include "IMF/InverseTrig/arc_constants.h"

namespace bif::imf {

/// Whether split_arc() needs its root in two words. A float root's 3 ULP leave no room for the
/// change to half turns.
template <Tier tier, Measure measure, class T>
constexpr bool refines_root = is_fine<tier> || (is_float<T> && measure == Measure::half_turns);

/// acos(a) if a is far, beyond 1/2, and otherwise asin(a).
template <Tier tier, Measure measure, class T>
auto split_arc(T a, bool is_far) {
  const T far_square = fma(a, T{-0.5}, T{0.5}); // Exact.
  const T s = is_far ? far_square : a * a;
  const T excess = s * asin_tail<T, tier>(s);
  if constexpr (is_fine<tier>) {
    // Roundings in the excess cost up to 0.25 ULP, and the fit 0.1.
    const TwoWord<T> t = select(is_far, two_word_sqrt(far_square), {a, 0});
    const T factor = is_far ? 2 * lift<T> : lift<T>;
    return series<measure>(TwoWord<T>{t.hi * factor, fma(t.lo, excess, t.lo) * factor}, excess);
  } else {
    const T root =
        refines_root<tier, measure, T> ? close_square_root(far_square) : square_root(far_square);
    return series<measure>(is_far ? 2 * root : a, excess);
  }
}

/// The result, or NaN for |x| > 1. There the root's argument is negative, so a device's own root
/// has already made the result NaN. A refined root has not.
template <bool is_root_refined = false, class T>
T within_domain(T x, T result) {
  constexpr bool needs_check = is_root_refined || (is_double<T> && !target::has.fast_double_sqrt);
  return needs_check && fabs(x) > 1 ? quiet_nan<T> : result;
}

template <Tier tier, Measure measure = Measure::radians, class T>
T asin(T x) {
  if constexpr (is_coarse<tier> || (is_medium<tier> && is_float<T>)) {
    BIF_ALLOW_REWRITING; // There is nothing here to fuse or to reorder.
    // A third of the root's error reaches the result. A root over 1 must not turn -0 into +0.
    const T versine = 1 - square_root<tier>(fma(-x, x, T{1}));
    return within_domain(x, series<measure>(x, fabs(versine) * versine_tail<T, tier>(versine)));
  } else {
    const bool is_far = fabs(x) > T{0.5};
    const T angle =
        finished(reflect<measure>(is_far, T{0.5}, split_arc<tier, measure>(fabs(x), is_far)));
    return within_domain<refines_root<tier, measure, T>>(x, times_sign(angle, x));
  }
}

template <Tier tier, Measure measure = Measure::radians, class T>
T acos(T x) {
  const T a = fabs(x);
  if constexpr (is_coarse<tier>) {
    const T versine = 1 - a;
    const T root = square_root<tier>(versine);
    const T factor =
        acos_factor<T, tier>(versine) * (measure == Measure::radians ? 1 : inverse_pi<T>.hi);
    const T reflected = fma(-root, factor, exact_angle<measure, T>(T{1}));
    return within_domain(x, x < 0 ? reflected : root * factor);
  } else {
    const bool is_far = a > T{0.5};
    const auto angle = reflect<measure>(!is_far, T{0.5}, split_arc<tier, measure>(a, is_far));
    return within_domain<refines_root<tier, measure, T>>(
        x, finished(reflect<measure>(x < 0, T{1}, angle)));
  }
}

template <Tier tier, class T>
T asinpi(T x) {
  return asin<tier, Measure::half_turns>(x);
}

template <Tier tier, class T>
T acospi(T x) {
  return acos<tier, Measure::half_turns>(x);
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
