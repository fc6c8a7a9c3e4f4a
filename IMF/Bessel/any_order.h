// jn and yn. Below x = 64 they start from the tables of orders 0 and 1. Beyond, they start from
// Debye's expansion, at the order n itself if that is safely below x. The three-term
// recurrence of recurrence.h does the rest.
//
// No input takes more than about 110 cbrt(x) + 100 steps in double, or 50 cbrt(x) + 20 in float.
//
// The errors below are for |x| < |n|. Beyond, the functions oscillate; docs/special.md has those.
//
// Worst float error: 118 ULP in jn(16777217, 0x1p+24); sampled,
// modelled (intel-gpu, reciprocal=1,rsqrt=-1).
// Worst double error: 73.743 ULP in jn(2026, 0x1.3825ab33a0e9ep+10); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Bessel/debye.h"
#include "IMF/Bessel/near.h"
#include "IMF/Bessel/recurrence.h"

namespace bif::imf {

/// From cbrt(x) to 6% more. Read as an integer, a float's bits are nearly a multiple of its
/// logarithm, so dividing them by 3 takes the root.
inline float cube_root_above(float x) {
  return from_bits<float>(to_bits(x) / 3 + to_bits(1.0f) / 3 * 2);
}

/// This far past x, J has underflowed and Y has overflowed.
template <class T>
u32 orders_in_range(float cube_root) {
  return static_cast<u32>(is_float<T> ? fma(cube_root, 26.0f, 20.0f)
                                      : fma(cube_root, 90.0f, 100.0f));
}

/// The function at the highest order up to n that needs no recurrence. The rise may be wrong at n.
template <Kind kind, Tier tier, class T>
Solution<T> first_solution(u32 n, T x, u32 whole, float cube_root) {
  if (is_near(x)) {
    const T zeroth = near_bessel<kind, 0, tier>(x);
    const T first = near_bessel<kind, 1, tier>(x);
    return n == 0 ? Solution<T>{0, zeroth, 0} : Solution<T>{1, first, first - zeroth};
  }
  const Debye<kind, T> debye(x);
  const u32 highest = highest_debye_order(whole, cube_root);
  Solution<T> c{min(n, highest), 0, 0};
  for (u32 k = n <= highest ? n : highest - 1; k <= c.order; ++k) {
    const T value = debye(k);
    c = {c.order, value, value - c.value};
  }
  return c;
}

/// For x >= 0, or Y of a negative x.
template <Kind kind, Tier tier, class T>
T bessel_of_order(u32 n, T x) {
  // Below this, orders from 2 up are out of range, and above it 2 k / x is not.
  constexpr T tiny = two_to_the<T>(-bias<T> * 3 / 4);
  const T held = fmax(x, tiny);
  const auto whole = static_cast<u32>(fmin(held, T{0x3p30}));
  const float cube_root = cube_root_above(static_cast<float>(whole + 1));
  const u32 limit = whole + orders_in_range<T>(cube_root);
  n = min(n, limit);

  Solution<T> c = first_solution<kind, tier>(n, n < 2 && x < tiny ? x : held, whole, cube_root);
  if (c.order < n) {
    const Recurrence<T> recurrence(held, whole);
    c = recurrence.up_to(kind == Kind::first ? min(whole, n) : n, c);
    if (kind == Kind::first && c.order < n) {
      c.value = recurrence.decayed(n, c);
    }
  }
  return x < infinity<T> ? c.value : is_nan(x) ? x : 0;
}

inline u32 magnitude(i32 n) {
  return n < 0 ? -static_cast<u32>(n) : static_cast<u32>(n);
}

/// An odd order changes the sign once if it is negative, and once if x is.
template <Tier tier, class T>
T jn(i32 n, T x) {
  const T result = bessel_of_order<Kind::first, tier>(magnitude(n), fabs(x));
  return times_parity(result, (n < 0) != sign_bit(x) ? magnitude(n) : 0);
}

template <Tier tier, class T>
T yn(i32 n, T x) {
  const T result = bessel_of_order<Kind::second, tier>(magnitude(n), x);
  return x < 0 ? quiet_nan<T> : times_parity(result, n < 0 ? magnitude(n) : 0);
}

} // namespace bif::imf
