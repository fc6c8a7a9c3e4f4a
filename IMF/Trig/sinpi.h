// sinpi, cospi and sincospi. The reductions are exact; otherwise these follow sin_cos.h.
//
// At an integer, sinpi is a zero with the sign of x. Every zero of cospi is +0. Adding 0 is what
// takes any other sign off them.
#pragma once

#include "IMF/Trig/reduced.h"

namespace bif::imf {

template <Tier tier, class T>
SinCos<T> sincospi(T x) {
  const auto [sin, cos] = sin_cos<tier>(half_turns_to_quadrants<tier>(x));
  return {flip_sign(sin + 0, high_word(x)), cos + 0};
}

template <Tier tier, class T>
T sinpi(T x) {
  if constexpr (tier == Tier::ha) {
    return sincospi<tier>(x).sin;
  } else {
    // Where the sum is too large to show the parity of the nearest integer, f is 0.
    const T f = fabs(x) - round_magnitude(fabs(x));
    const u32 parity = low_word(fabs(x) + two_to_the<T>(fraction_bits<T>)) << 31;
    return flip_sign(flip_sign(f, parity) + 0, high_word(x)) * sinpi_ratio<tier>(f);
  }
}

template <Tier tier, class T>
T cospi(T x) {
  if constexpr (tier == Tier::ha) {
    return sincospi<tier>(x).cos;
  } else {
    return sinpi_reduced<tier>(T{0.5} - fabs(modulo_two(x)));
  }
}

// A GPU's sin and cos instructions use up the whole bound, and leave nothing for rounding pi x.
namespace relaxed {

inline float sinpi(float x) {
  const Rounded<float> n = round_product(x, 1.0f);
  return sinpi_reduced<Tier::ep>(x - n.value, n.integer);
}

inline float cospi(float x) {
  return imf::cospi<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
