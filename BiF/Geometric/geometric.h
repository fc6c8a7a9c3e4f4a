// The geometric functions, on a scalar or a vector V. Halves are computed in float, where their
// squares are safe. Floats and doubles are first scaled by a power of two, and a Newton-Raphson
// step corrects the root or its inverse. The errors below leave out the fast_ forms, and dot and
// cross, whose bounds are absolute.
//
// Worst float error: 2.286 ULP in
// normalize(-0x1.ac79d6p-4,-0x1.1ffc86p-4,0x1.509122p-12,0x1.19bde2p-1); sampled,
// modelled (intel-gpu, rsqrt=-1).
// Worst double error: 2.314 ULP in
// normalize(-0x1.275041a5365d9p-38,0x1.19e202b1bb64dp-38,-0x1.9955007f1223ep-11,-0x1.a45b78068e16cp-39);
// sampled, modelled (intel-gpu, rsqrt=1).
#pragma once

#include "BiF/Vector/vector.h"
#include "BiF/define.h"
#include "IMF/Core/rescaling.h"
#include "IMF/Power/rsqrt.h"

namespace bif::geometric {

using vector::generate;
using vector::lane;
using vector::Lane;
using vector::width;

/// Whether the lanes' squares can neither overflow nor underflow in the working type.
template <class V>
constexpr bool has_safe_squares = imf::has_narrow_range<imf::default_tier<Lane<V>>>;

/// The vector that V is computed in.
template <class V>
using Working = vector::Vector<imf::Working<Lane<V>>, width<V>>;

template <class To, class V>
To convert(V x) {
  return generate<To>([&](int i) { return static_cast<Lane<To>>(lane(x, i)); });
}

template <class V>
V times(V x, Lane<V> factor) {
  return generate<V>([&](int i) { return lane(x, i) * factor; });
}

template <class V>
Working<V> difference(V x, V y) {
  return generate<Working<V>>([&](int i) { return widen(lane(x, i)) - widen(lane(y, i)); });
}

/// Over `count` lanes from `first`. One long chain would gather more error than dot may have.
template <class V, int first = 0, int count = width<V>>
auto sum_of_products(V x, V y) {
  if constexpr (count > 4) {
    return sum_of_products<V, first, count / 2>(x, y) +
           sum_of_products<V, first + count / 2, count / 2>(x, y);
  } else if constexpr (count > 1) {
    return fma(widen(lane(x, first)), widen(lane(y, first)),
               sum_of_products<V, first + 1, count - 1>(x, y));
  } else {
    return widen(lane(x, first)) * widen(lane(y, first));
  }
}

/// NaN lanes do not count.
template <class V>
Lane<V> largest_magnitude(V x) {
  Lane<V> largest = fabs(lane(x, 0));
  vector::unroll<width<V> - 1>([&](int i) { largest = fmax(largest, fabs(lane(x, i + 1))); });
  return largest;
}

template <class V>
Lane<V> dot(V x, V y) {
  return static_cast<Lane<V>>(sum_of_products(x, y));
}

template <class V>
V cross(V x, V y) {
  return generate<V>([&](int i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    const auto minor = fma(widen(x[j]), widen(y[k]), -(widen(x[k]) * widen(y[j])));
    return static_cast<Lane<V>>(i < 3 ? minor : 0);
  });
}

template <class V>
auto fast_length(V x) {
  if constexpr (width<V> == 1) {
    return fabs(x);
  } else {
    return target::sqrt(sum_of_products(x, x));
  }
}

/// The 3 ULP of a float square root would use up the bound, so it is corrected.
template <class V>
Lane<V> length(V x) {
  using T = Lane<V>;
  if constexpr (has_safe_squares<V> || width<V> == 1) {
    return static_cast<T>(fast_length(x));
  } else {
    const imf::Rescaling<T> scale(largest_magnitude(x));
    const V scaled = times(x, scale.factor);
    const T sum = sum_of_products(scaled, scaled);
    const T root = imf::close_square_root(sum);
    return (sum < imf::infinity<T> ? root : sum) * scale.inverse;
  }
}

template <class V>
auto fast_distance(V x, V y) {
  return fast_length(difference(x, y));
}

template <class V>
Lane<V> distance(V x, V y) {
  if constexpr (has_safe_squares<V>) {
    return static_cast<Lane<V>>(fast_distance(x, y));
  } else {
    return length(difference(x, y));
  }
}

/// 1 or -1. A zero or NaN stays as it is, and a subnormal that is taken for zero becomes 0.
template <class T>
T direction(T x) {
  return fabs(x) > 0 ? copysign(T{1}, x) : static_cast<T>(x * T{0});
}

/// The specification lets a vector whose sum of squares underflows come back as it is.
template <class V>
V fast_normalize(V x) {
  if constexpr (width<V> == 1) {
    return direction(x);
  } else {
    const float sum = sum_of_products(x, x);
    return times(x, sum < imf::smallest_normal<float> ? 1.0f : imf::rough_rsqrt(sum));
  }
}

/// A vector in the direction of x, whose squares can be summed. Beside an infinite lane, which
/// becomes 1 or -1, a finite one counts for 0.
template <bool needs_scaling, class V>
V tamed(V x) {
  using T = Lane<V>;
  const T largest = largest_magnitude(x);
  const T finite_factor = needs_scaling ? imf::Rescaling<T>(largest).factor : T{1};
  const T factor = largest == imf::infinity<T> ? T{0} : finite_factor;
  return generate<V>(
      [&](int i) { return fabs(x[i]) == imf::infinity<T> ? copysign(T{1}, x[i]) : x[i] * factor; });
}

template <class V>
V normalize(V x) {
  if constexpr (width<V> == 1) {
    return direction(x);
  } else if constexpr (has_safe_squares<V>) {
    return convert<V>(fast_normalize(tamed<false>(convert<Working<V>>(x))));
  } else {
    using T = Lane<V>;
    const V scaled = tamed<true>(x);
    const T sum = sum_of_products(scaled, scaled);
    return times(scaled, imf::refined_rsqrt(sum == 0 ? T{1} : sum));
  }
}

} // namespace bif::geometric
