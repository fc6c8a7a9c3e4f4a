// sinpi, cospi and sincospi. The reductions are exact; otherwise these follow sin_cos.h.
//
// At an integer, sinpi is a zero with the sign of x. Every zero of cospi is +0.
#pragma once

#include "IMF/Trig/reduced.h"

namespace bif::imf {

template <Tier tier, class T>
SinCos<T> sincospi(T x) {
  const auto [sin, cos] = sin_cos<tier>(half_turns_to_quadrants<tier>(x));
  // Adding 0 takes the quadrant's sign off a zero.
  return {flip_sign(sin + 0, high_word(x)), cos + 0};
}

template <Tier tier, class T>
T sinpi(T x) {
  if constexpr (tier == Tier::ha) {
    return sincospi<tier>(x).sin;
  } else {
    // What lies beyond a peak is reflected in it.
    const T half_turns = modulo_two(x);
    const T f = fma(fmin(fmax(half_turns, T{-0.5}), T{0.5}), T{2}, -half_turns);
    return sinpi_reduced<tier>(flip_sign(f, high_word(x)));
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
  return sinpi_reduced<Tier::ep>(flip_sign(x - n.value, static_cast<u32>(n.integer) << 31));
}

inline float cospi(float x) {
  return imf::cospi<Tier::ep>(x);
}

} // namespace relaxed
} // namespace bif::imf
