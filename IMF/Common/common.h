// OpenCL's common functions, by their defining formulas. Those without a tier work in the
// arguments' own type, half included. The errors of smoothstep are in ULP of 1.
//
// Worst float error: 3.410 ULP in smoothstep(-0x1.fa0d9p-7, 0x1.135ae6p-7, 0x1.96234ap-10);
// sampled, modelled (intel-gpu, reciprocal=-1).
// Worst double error: 2.087 ULP in smoothstep(-0x1.3b4356b8e3607p-662, 0x1.248dc44da9854p-662,
// -0x1.6e3b144e9bec3p-699); sampled, modelled (intel-gpu, scatter=2).
#pragma once

#include "IMF/Common/angles_constants.h"
#include "IMF/Core/divide.h"
#include "IMF/Core/rescaling.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Exact/order.h"

namespace bif::imf {

template <class T>
T fclamp(T x, T lowest, T highest) {
  return minimum(fmax(x, lowest), highest);
}

// OpenCL leaves a NaN in these two undefined.

template <class T>
T fmax_common(T x, T y) {
  return flushed_extreme(at_least(x, y));
}

template <class T>
T fmin_common(T x, T y) {
  return flushed_extreme(at_most(x, y));
}

template <class T>
T step(T edge, T x) {
  return x < edge ? T{0} : T{1};
}

template <class T>
T sign(T x) {
  return is_nan(x) ? T{0} : copysign(x != 0 ? T{1} : T{0}, x);
}

template <Tier, class T>
T degrees(T x) {
  return x * degrees_per_radian<T>;
}

template <Tier, class T>
T radians(T x) {
  return x * radians_per_degree<T>;
}

/// A driver is welcome to fuse the difference with a product of the caller's.
template <class T>
T mix(T x, T y, T share) {
  BIF_ALLOW_REWRITING;
  return fma<T>(y - x, share, x);
}

/// (x - low) / (high - low). Scaling by the larger edge keeps the divisor within divide()'s range.
template <class T>
T scaled_share(T low, T high, T x) {
  const T factor = Rescaling<T>(max(fabs(low), fabs(high))).factor;
  const T start = low * factor;
  return divide(fma(x, factor, -start), fma(high, factor, -start));
}

template <Tier tier, class T>
T smoothstep(T low, T high, T x) {
  BIF_ALLOW_REWRITING; // As in mix().
  const T plain = divide(x - low, high - low);
  const bool is_moderate = is_between(fabs(high - low), T{0x1p-100}, T{0x1p100});
  const T share = has_narrow_range<tier>
                      ? plain
                      : shortcut(is_moderate, plain, [&] { return scaled_share(low, high, x); });
  const T t = at_most(at_least(share, T{0}), T{1});
  return t * t * fma(t, T{-2}, T{3});
}

} // namespace bif::imf
