// How the inverse functions build their result. An odd polynomial gives a small angle, and
// reflections, such as pi / 2 less that angle, carry it to its octant or quadrant.
//
// The result is in radians, or for asinpi and its kin in half turns. The two measures differ only
// in series(), which multiplies by 1 / pi, and in the constant that reflect() subtracts from. So
// one kernel serves both.
//
// A fine tier holds the angle in two words. It is lifted, which means multiplied by `lift`, so that
// the low word does not underflow.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/numbers_constants.h"

namespace bif::imf {

enum class Measure { radians, half_turns };

template <class T>
constexpr T lift = 0x1p64;
template <class T>
constexpr T inverse_lift = 0x1p-64;

/// An angle of one word or two, for a power of two `half_turns`.
template <Measure measure, class Angle, class T>
Angle exact_angle(T half_turns) {
  const TwoWord<T> half_turn = measure == Measure::radians ? pi<T> : TwoWord<T>{1, -T{0}};
  if constexpr (__is_same(Angle, T)) {
    return half_turns * half_turn.hi;
  } else {
    return {half_turns * lift<T> * half_turn.hi, half_turns * lift<T> * half_turn.lo};
  }
}

/// The angle of t + t excess radians, with one large rounding.
template <Measure measure, class T>
T series(T t, T excess) {
  if constexpr (measure == Measure::radians) {
    return fma(t, excess, t);
  } else {
    return fma(t, inverse_pi<T>.hi, t * inverse_pi<T>.hi * excess);
  }
}

/// The same for a lifted t. `excess` does not apply to `t.lo`.
template <Measure measure, class T>
TwoWord<T> series(TwoWord<T> t, T excess) {
  const TwoWord<T> radians{t.hi, fma(t.hi, excess, t.lo)};
  return measure == Measure::radians ? radians : radians * inverse_pi<T>;
}

/// `half_turns` less the angle if `condition` holds, and otherwise the angle.
template <Measure measure, class T, class Angle>
Angle reflect(bool condition, T half_turns, Angle angle) {
  const Angle mirror = exact_angle<measure, Angle>(half_turns);
  if constexpr (__is_same(Angle, T)) {
    return condition ? mirror - angle : angle;
  } else {
    return select(condition, ordered_sum(mirror, -angle), angle);
  }
}

/// The angle as a result.
template <class T>
T finished(T angle) {
  return angle;
}

template <class T>
T finished(TwoWord<T> angle) {
  return angle.rounded() * inverse_lift<T>;
}

} // namespace bif::imf
