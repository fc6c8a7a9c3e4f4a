// How the inverse functions build their result: an odd series gives a small angle, and reflections
// carry it to its place. Only the series and the mirrors know the unit.
//
// Tier::ha holds the angle in two words, times `lift`, so that the low word does not underflow.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/numbers_constants.h"

namespace bif::imf {

enum class Unit { radians, half_turns };

template <class T>
constexpr T lift = 0x1p64;
template <class T>
constexpr T inverse_lift = 0x1p-64;

/// An angle of one word or two, for a power of two `half_turns`.
template <Unit unit, class Angle, class T>
Angle exact_angle(T half_turns) {
  const TwoWord<T> half_turn = unit == Unit::radians ? pi<T> : TwoWord<T>{1, -T{0}};
  if constexpr (__is_same(Angle, T)) {
    return half_turns * half_turn.hi;
  } else {
    return {half_turns * lift<T> * half_turn.hi, half_turns * lift<T> * half_turn.lo};
  }
}

/// The angle of t + t excess radians, with one large rounding.
template <Unit unit, class T>
T series(T t, T excess) {
  if constexpr (unit == Unit::radians) {
    return fma(t, excess, t);
  } else {
    return fma(t, inverse_pi<T>.hi, t * inverse_pi<T>.hi * excess);
  }
}

/// The same for a lifted t. `excess` does not apply to `t.lo`.
template <Unit unit, class T>
TwoWord<T> series(TwoWord<T> t, T excess) {
  const TwoWord<T> radians{t.hi, fma(t.hi, excess, t.lo)};
  return unit == Unit::radians ? radians : radians * inverse_pi<T>;
}

/// `half_turns` less the angle if `condition` holds, and otherwise the angle.
template <Unit unit, class T, class Angle>
Angle reflect(bool condition, T half_turns, Angle angle) {
  const Angle mirror = exact_angle<unit, Angle>(half_turns);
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
