// sin, cos and sincos: Cody-Waite reduction, or Payne-Hanek for a huge x, and then minimax
// polynomials.
//
// Either function alone is plus or minus sin(pi f), with f the distance to its nearest zero in half
// turns: one polynomial, and nothing to choose. The pair, and a fine tier, reduce to a quadrant
// instead, and choose between a sine and a cosine.
//
// Worst float error: 3.380 ULP in sin(0x1.f9e502p+15); exhaustive, modelled (intel-gpu, exact).
// Worst double error: 3.061 ULP in sin(-0x1.9210996361862p+1); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Trig/reduced.h"

namespace bif::imf {

/// Below this, sin(x) and tan(x) round to x.
template <class T>
constexpr T linear_limit = two_to_the<T>(-fraction_bits<T> / 2 - 1);

/// sin(x), or with Offset::half_step cos(x) = sin(x + pi / 2). Each ULP of error in f costs the
/// result up to 1.57 ULP. f is 2 ULP off only where it is so small that the polynomial is a
/// constant, within an ULP of pi.
template <Tier tier, Offset offset, class T>
T sin_or_cos(T x) {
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
  if constexpr (is_fine<tier>) {
    return sincos<tier>(x).sin;
  } else {
    // x / pi could underflow, though not in the narrow range.
    const T sine = sin_or_cos<tier, Offset::none>(x);
    return !has_narrow_range<tier> && fabs(x) < linear_limit<T> ? x : sine;
  }
}

template <Tier tier, class T>
T cos(T x) {
  if constexpr (is_fine<tier>) {
    return sincos<tier>(x).cos;
  } else {
    return sin_or_cos<tier, Offset::half_step>(x);
  }
}

// Without the instructions, the kernels for the narrow range serve: they have no branch, and their
// absolute error stays under 2^-11 up to |x| = 2^20.
namespace relaxed {

/// Far beyond that the reduction fails, and the polynomials would run off to infinity.
inline float within_one(float sine) {
  return clamp(sine, -1.0f, 1.0f);
}

inline float sin(float x) {
  if constexpr (target::has.approximate_instructions) {
    return target::sin(x);
  } else {
    const float sine = within_one(imf::sin<Tier::rough_narrow>(x));
    return fabs(x) < linear_limit<float> ? x : sine;
  }
}

inline float cos(float x) {
  if constexpr (target::has.approximate_instructions) {
    return target::cos(x);
  } else {
    return within_one(imf::cos<Tier::rough_narrow>(x));
  }
}

inline SinCos<float> sincos(float x) {
  if constexpr (target::has.approximate_instructions) {
    return {target::sin(x), target::cos(x)};
  } else {
    const auto [sine, cosine] = imf::sincos<Tier::rough_narrow>(x);
    return {within_one(sine), within_one(cosine)};
  }
}

} // namespace relaxed
} // namespace bif::imf
