// The sine and cosine of a reduced angle, by the minimax polynomials of trig.sollya.
#pragma once

#include "IMF/Trig/reduce.h"
#include "IMF/Trig/trig_constants.h"

namespace bif::imf {

template <class T>
struct SinCos {
  T sin;
  T cos;
};

/// For |r| < 0.792, within 0.8 and 1.6 ULP in Tier::la, the tightest that one word serves.
template <Tier tier, class T>
SinCos<T> sin_cos_reduced(T r) {
  const T s = r * r;
  return {fma(r * s, sin_tail<T, tier>(s), r), fma(s, cos_tail<T, tier>(s), T{1})};
}

/// The same within 0.8 ULP. `r.lo` enters by the derivative, and 1 - r^2 / 2 is kept exact.
template <Tier tier = Tier::ha, class T>
SinCos<T> sin_cos_reduced(TwoWord<T> r) {
  const T s = r.hi * r.hi;
  const TwoWord<T> parabola = ordered_fma(T{-0.5} * r.hi, r.hi, T{1});
  const T sin_rest = fma(r.hi * s, sin_tail<T, Tier::ha>(s), r.lo * parabola.hi);
  const T cos_rest = fma(s * s, cos_far_tail<T, Tier::ha>(s), fma(-r.hi, r.lo, parabola.lo));
  return {r.hi + sin_rest, parabola.hi + cos_rest};
}

/// The sine and cosine of `steps` quadrants plus `rest` radians, in one word or two.
template <Tier tier, class Rest>
auto sin_cos(Reduced<Rest> angle) {
  const auto [sin, cos] = sin_cos_reduced<tier>(angle.rest);
  const auto quadrant = static_cast<u32>(angle.steps);
  const bool is_odd = (quadrant & 1) != 0;
  return SinCos{times_parity(is_odd ? cos : sin, quadrant / 2),
                times_parity(is_odd ? sin : cos, (quadrant + 1) / 2)};
}

/// sin(pi f) / f, for |f| up to a little over 1/2. Its product with f is within 2 ULP in Tier::la.
/// The polynomial is centred on the peak, which is therefore exactly 1.
template <Tier tier, class T>
T sinpi_ratio(T f) {
  const T w = fma(-f, f, T{0.25});
  return fma(w, sinpi_tail<T, tier>(w), T{2});
}

/// sin(pi (steps + f)).
template <Tier tier, class T>
T sinpi_reduced(T f, i32 steps = 0) {
  return times_parity(f, static_cast<u32>(steps)) * sinpi_ratio<tier>(f);
}

} // namespace bif::imf
