// sin, cos and sincos.
//
// Either function alone is plus or minus sin(pi f), with f the distance to its nearest zero in half
// turns: one polynomial, and nothing to choose. The pair, and Tier::ha, go by quadrants instead.
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Trig/reduced.h"

namespace bif::imf {

/// Below this, sin(x) and tan(x) round to x.
template <class T>
constexpr T linear_limit = two_to_the<T>(-fraction_bits<T> / 2 - 1);

/// sin(x), or with half a step cos(x). An ULP of f is up to 1.57 of the result. Where f is off by
/// 2, it is so small that the polynomial is a constant, within an ULP of pi.
template <Tier tier, Offset offset, class T>
T sine_wave(T x) {
  const auto [f, steps] = reduce_to_half_turns<tier, offset>(x);
  return sinpi_reduced<tier>(f, steps);
}

template <Tier tier, class T>
SinCos<T> sincos(T x) {
  const auto [sin, cos] = sin_cos<tier>(reduce_to_quadrants<tier>(fabs(x)));
  return {times_sign(sin, x), cos};
}

template <Tier tier, class T>
T sin(T x) {
  if constexpr (tier == Tier::ha) {
    return sincos<tier>(x).sin;
  } else {
    // x / pi could underflow, though not from a half.
    const T wave = sine_wave<tier, Offset::none>(x);
    return tier != Tier::half && fabs(x) < linear_limit<T> ? x : wave;
  }
}

template <Tier tier, class T>
T cos(T x) {
  if constexpr (tier == Tier::ha) {
    return sincos<tier>(x).cos;
  } else {
    return sine_wave<tier, Offset::half_step>(x);
  }
}

// Without the instructions, the kernels for half serve: they have no branch, and their absolute
// error stays under 2^-11 up to |x| = 2^20.
namespace relaxed {

/// Far beyond that the reduction fails, and the polynomials would run off to infinity.
inline float within_one(float wave) {
  return clamp(wave, -1.0f, 1.0f);
}

inline float sin(float x) {
  if constexpr (target::has.approximate_instructions) {
    return target::sin(x);
  } else {
    const float wave = within_one(imf::sin<Tier::half>(x));
    return fabs(x) < linear_limit<float> ? x : wave;
  }
}

inline float cos(float x) {
  if constexpr (target::has.approximate_instructions) {
    return target::cos(x);
  } else {
    return within_one(imf::cos<Tier::half>(x));
  }
}

inline SinCos<float> sincos(float x) {
  if constexpr (target::has.approximate_instructions) {
    return {target::sin(x), target::cos(x)};
  } else {
    const auto [sine, cosine] = imf::sincos<Tier::half>(x);
    return {within_one(sine), within_one(cosine)};
  }
}

} // namespace relaxed
} // namespace bif::imf
