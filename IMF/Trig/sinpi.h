// sinpi, cospi and sincospi. Taking the nearest integer or half-integer off x is an exact argument
// reduction. The minimax polynomials are those of sin_cos.h.
//
// At an integer, sinpi is a zero with the sign of x, and every zero of cospi is +0. The quadrant's
// sign could make either -0, so the kernels add 0, which turns -0 into +0.
//
// Worst float error: 2.131 ULP in sincospi(0x1.45f3ep-9); exhaustive, modelled (intel-gpu, exact).
// Worst double error: 1.875 ULP in cospi(0x1.8abdb4799583fp-3); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Trig/reduced.h"

namespace bif::imf {

template <Tier tier, class T>
SinCos<T> sincospi(T x) {
  const auto [sin, cos] = sin_cos<tier>(half_turns_to_quadrants<tier>(x));
  return {times_sign(sin + 0, x), cos + 0};
}

template <Tier tier, class T>
T sinpi(T x) {
  if constexpr (is_fine<tier>) {
    return sincospi<tier>(x).sin;
  } else {
    // Where the sum is too large to show the parity of the nearest integer, f is 0.
    const T f = fabs(x) - round_magnitude(fabs(x));
    const u32 parity = low_32_bits(fabs(x) + two_to_the<T>(fraction_bits<T>));
    return times_sign(times_parity(f, parity) + 0, x) * sinpi_ratio<tier>(f);
  }
}

template <Tier tier, class T>
T cospi(T x) {
  if constexpr (is_fine<tier>) {
    return sincospi<tier>(x).cos;
  } else {
    return sinpi_reduced<tier>(T{0.5} - fabs(modulo_two(x)));
  }
}

// The sin and cos instructions use up the whole bound, and leave nothing for rounding pi x.
namespace relaxed {

/// x less the nearest even integer.
inline float within_a_turn(float x) {
  return fma(rint(x / 2), -2.0f, x);
}

/// sin(pi f) for |f| <= 1, as a polynomial in the parabolas that share its zeros.
inline float parabolic_sinpi(float f) {
  const float parabola = fma(-fabs(f), f, f);
  return parabola * parabola_factor<float>(fabs(parabola));
}

inline float sinpi(float x) {
  return parabolic_sinpi(within_a_turn(x));
}

inline float cospi(float x) {
  return parabolic_sinpi(0.5f - fabs(within_a_turn(x)));
}

} // namespace relaxed
} // namespace bif::imf
