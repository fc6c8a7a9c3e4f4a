// Rounding to an integer, and taking a number apart into an integer and a fraction. All are exact,
// but that fract may round a negative number's fraction.
//
// Without `fast_double_rounding`, every direction starts from the nearest integer, found by the
// magic-number method; see round_magnitude().
#pragma once

#include "IMF/Core/flush.h"
#include "IMF/Core/round.h"
#include "IMF/Core/tier.h"

namespace bif::imf {

template <class T>
constexpr bool has_rounding_instructions = !is_double<T> || target::has.fast_double_rounding;

/// The number before x > 0.
template <class T>
constexpr T just_below(T x) {
  return from_bits<T>(to_bits(x) - 1);
}

template <class T>
T round_to_even(T x) {
  return has_rounding_instructions<T> ? rint(x) : copysign(round_magnitude(fabs(x)), x);
}

/// IGC's own floor and ceil of a double lose the sign of a zero.
template <class T>
T with_sign_kept(T integer, T x) {
  return is_double<T> ? copysign(integer, x) : integer;
}

template <class T>
T round_down(T x) {
  const T nearest = round_to_even(x);
  return has_rounding_instructions<T> ? with_sign_kept(floor(x), x)
         : nearest > x                ? nearest - 1
                                      : nearest;
}

template <class T>
T round_up(T x) {
  return has_rounding_instructions<T> ? with_sign_kept(ceil(x), x) : -round_down(-x);
}

template <class T>
T round_toward_zero(T x) {
  return has_rounding_instructions<T> ? trunc(x) : copysign(round_down(fabs(x)), x);
}

/// Ties go away from zero. Adding 1/2 itself would round the number just below 1/2 up to 1.
template <class T>
T round_ties_away(T x) {
  if constexpr (has_rounding_instructions<T>) {
    return copysign(floor(fabs(x) + just_below(T{0.5})), x);
  } else {
    const T even = round_magnitude(fabs(x));
    return copysign(fabs(x) - even == T{0.5} ? even + 1 : even, x);
  }
}

template <class T>
struct FractionAndInteger {
  T fraction;
  T integer;
};

template <class T>
FractionAndInteger<T> modf(T x) {
  const T integer = round_toward_zero(x);
  return {copysign(x == integer ? T{0} : x - integer, x), integer};
}

/// A tiny negative x has a fraction that would round to 1, in the type of the result.
template <Tier tier, class T>
FractionAndInteger<T> fract(T x) {
  constexpr T limit =
      stored_bits<tier> != 0 ? 1 - two_to_the<T>(-stored_bits<tier>) : just_below(T{1});
  const T integer = round_down(x);
  const T difference = x - integer;
  const T fraction = difference > limit ? limit : difference;
  return {is_zero<tier>(x) || fabs(x) == infinity<T> ? copysign(T{0}, x) : fraction, integer};
}

} // namespace bif::imf
