// The common functions. Those without a tier work in the arguments' own type, half included.
#pragma once

#include "IMF/Common/angles_constants.h"
#include "IMF/Core/divide.h"
#include "IMF/Core/unit_scale.h"
#include "IMF/Exact/order.h"

namespace bif::imf {

template <class T>
T fclamp(T x, T lowest, T highest) {
  return minimum(fmax(x, lowest), highest);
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
#pragma clang fp contract(fast)
  return fma<T>(y - x, share, x);
}

/// Scaling by the larger edge keeps the distance between the edges within the reciprocal's range.
template <Tier tier, class T>
T smoothstep(T low, T high, T x) {
  const T factor = tier == Tier::half ? T{1} : UnitScale<T>(fmax(fabs(low), fabs(high))).factor;
  const T start = low * factor;
  const T share = divide(fma(x, factor, -start), fma(high, factor, -start));
  const T t = fmin(fmax(share, T{0}), T{1});
  return t * t * fma(t, T{-2}, T{3});
}

} // namespace bif::imf
