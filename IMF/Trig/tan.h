// tan and tanpi. The reductions of reduce.h (Cody-Waite, Payne-Hanek, or exact for tanpi) leave a
// quadrant and a rest r. With c = r cot(r), the tangent is r / c in an even quadrant and -c / r in
// an odd one. c is a minimax polynomial from trig.sollya, which converges twice as fast as one for
// tan(r).
//
// Worst float error: 3.137 ULP in tanpi(0x1.f0e088p-3); exhaustive,
// modelled (intel-gpu, reciprocal=1).
// Worst double error: 3.459 ULP in tanpi(-0x1.3fffffbcd5155p+0); sampled,
// modelled (intel-gpu, scatter=1).
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Trig/sin_cos.h"

namespace bif::imf {

/// In Tier::la the rest costs up to 1.1 ULP, c another 1.1, and the division 1.5.
template <Tier tier, class T>
T tan_reduced(Reduced<T> angle) {
  const T r = angle.rest;
  const T s = r * r;
  const T c = fma(s, cot_tail<T, tier>(s), T{1});
  const bool is_odd = (angle.steps & 1) != 0;
  return close_divide<tier>(is_odd ? -c : r, is_odd ? r : c);
}

/// Rounding the polynomial costs 0.22 ULP, its fit 0.1, and taking it for c's derivative 0.03.
template <Tier tier, class T>
T tan_reduced(Reduced<TwoWord<T>> angle) {
  const TwoWord<T> r = normalised(angle.rest);
  const TwoWord<T> s = r * r;
  const T slope = cot_tail<T, tier>(s.hi);
  const TwoWord<T> head = ordered_fma(s.hi, slope, T{1});
  const TwoWord<T> c{head.hi, fma(s.lo, slope, head.lo)};
  const bool is_odd = (angle.steps & 1) != 0;
  return quotient(select(is_odd, -c, r), select(is_odd, r, c)).rounded();
}

template <Tier tier, class T>
T tan(T x) {
  // The tangent magnifies the error of the rest, so a medium tier takes more care over a huge x.
  constexpr Tier huge_tier = is_coarse<tier> ? tier : Tier::ha;
  const T tangent = tan_reduced<tier>(reduce_to_quadrants<tier, huge_tier>(x));
  return fabs(x) < linear_limit<T> ? x : tangent;
}

template <Tier tier, class T>
T tanpi(T x) {
  const auto angle = half_turns_to_quadrants<tier>(x);
  const T tangent = tan_reduced<tier>(angle);

  // Only a zero, a pole or a tiny x leaves so small a rest. OpenCL prescribes +0 at x = 0 and
  // +infinity at 1/2, but -0 at 1 and -infinity at 3/2. So quadrants 2 and 3 negate the result.
  const T r = rounded(angle.rest);
  const bool is_special = fabs(r) < T{0x1p-64};
  const T result = shortcut(!is_special, tangent, [&] {
    const auto quadrant = static_cast<u32>(angle.steps);
    const T special = times_parity((quadrant & 1) != 0 ? infinity<T> : r, quadrant / 2);
    return is_special ? special : tangent;
  });
  return times_sign(result, x);
}

// With the instructions these are the specification's derived forms.
namespace relaxed {

inline float tan(float x) {
  if constexpr (target::has.approximate_instructions) {
    BIF_ALLOW_REWRITING; // There is nothing here to fuse or to reorder.
    return sin(x) * target::reciprocal(cos(x));
  } else {
    return imf::tan<Tier::ep>(x);
  }
}

inline float tanpi(float x) {
  if constexpr (target::has.approximate_instructions) {
    return tan(x * pi<float>.hi);
  } else {
    return imf::tanpi<Tier::ep>(x);
  }
}

} // namespace relaxed
} // namespace bif::imf
