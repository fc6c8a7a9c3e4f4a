// An angle as a number of quadrants and a rest r in radians, with |r| < 0.792.
//
// A moderate x takes Cody-Waite reduction: it loses n pi / 2 one word at a time, and the first
// subtraction is exact. A huge x takes the Payne-Hanek reduction of half_turns.h, whose rest is
// then turned back into radians.
#pragma once

#include "IMF/Core/numbers_constants.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Trig/half_turns.h"

namespace bif::imf {

template <class T>
constexpr TwoWord<T> right_angle{pi<T>.hi / 2, pi<T>.lo / 2};

/// x + offset = steps pi / 2 + rest, for any x. An infinity or NaN gives a NaN rest.
///
/// The rest is within 2^-45 |rest| + 2^-56 in float, and 2^-103 |rest| + 2^-124 in double. Its low
/// word may reach 2^-32 (2^-71) even if the high word is tiny: normalise it before dividing by it.
/// Offset::half_step, for |x| >= 1, adds pi / 4 with no further error.
template <Offset offset = Offset::none, class T>
Reduced<TwoWord<T>> reduce_to_two_words(T x) {
  constexpr ThreeWord<T> step = radians_per_quadrant<T>;
  const Rounded<T> n = nearest_step<offset>(x, 2 * inverse_pi<T>.hi);
  const TwoWord<T> tail = TwoWord<T>{step.mid, step.lo} * -n.value;
  const Reduced<TwoWord<T>> moderate{ordered_sum(fma(-n.value, step.hi, x), tail), n.integer};
  return unless_huge<Tier::ha>(x, moderate, [](T huge) {
    const auto [rest, steps] = reduce_huge<Tier::ha, 1, offset>(huge);
    return Reduced{rest * right_angle<T>, steps};
  });
}

/// x = steps pi / 2 + rest, with the rest in two words for a fine tier and otherwise in one.
///
/// That word is within 1 ULP for a moderate x. For a huge x it is within 3.7 ULP, or half of one if
/// `huge_tier` is fine.
template <Tier tier, Tier huge_tier = tier, class T>
auto reduce_to_quadrants(T x) {
  if constexpr (is_fine<tier>) {
    return reduce_to_two_words(x);
  } else {
    const Rounded<T> n = round_product(x, 2 * inverse_pi<T>.hi);
    const Reduced<T> moderate{cancelling_sum<tier>(x, -n.value, radians_per_quadrant<T>),
                              n.integer};
    return unless_huge<tier>(x, moderate, [](T huge) {
      const auto [rest, steps] = reduce_huge<huge_tier, 1, Offset::none>(huge);
      if constexpr (is_coarse<huge_tier>) {
        return Reduced{right_angle<T>.hi * rest, steps};
      } else {
        return Reduced{rounded_product(right_angle<T>, rest), steps};
      }
    });
  }
}

/// |x| less the nearest even integer: exact, and in [-1, 1]. An infinity gives NaN.
template <class T>
T modulo_two(T x) {
  return fma(round_magnitude(T{0.5} * fabs(x)), T{-2}, fabs(x));
}

/// pi |x| = steps pi / 2 + rest, in as many words as reduce_to_quadrants() gives.
template <Tier tier, class T>
auto half_turns_to_quadrants(T x) {
  const T half_turns = shortcut(fabs(x) < T{0x1p20}, fabs(x), [&] { return modulo_two(x); });
  const Rounded<T> n = round_product(half_turns, T{2});
  const T rest = fma(n.value, T{-0.5}, half_turns);
  if constexpr (is_fine<tier>) {
    return Reduced{pi<T> * rest, n.integer};
  } else {
    return Reduced{pi<T>.hi * rest, n.integer};
  }
}

} // namespace bif::imf
