// J and Y of orders 0 and 1 from x = 64 up, by Hankel's asymptotic expansion in the form of an
// amplitude times the sine of a phase. See far.sollya.
//
// The relative error beside a zero is the phase's absolute error over the distance to that zero. A
// typical binade holds a float 2^-22 from a zero, and past 2^17 a few come within 2^-30, which asks
// for 54 bits. So x is reduced to 2^-56, and the rest of the phase, which is under 3 / (8 x), is
// taken to 44 bits. One float is nearer still, and is a kept test case: 0x1.4665d2p24 is 2^-36 from
// a zero of J0. The same steps give a double's phase to 2^-83.
#pragma once

#include "IMF/Bessel/far_constants.h"
#include "IMF/Bessel/near.h"
#include "IMF/Core/square_root.h"
#include "IMF/Trig/reduced.h"

namespace bif::imf {

/// 1 / x for any finite x from 64 up. It is held as power^2 / m, with m in the range of divide.h.
template <class T>
class WideInverse {
public:
  explicit WideInverse(T x)
      : power_(is_float<T> ? T{0x1p-32} : two_to_the<T>(-(split(x, T{1}).exponent >> 1))),
        scaled_(quotient(T{1}, x * (power_ * power_))) {}

  /// This may underflow.
  [[nodiscard]] TwoWord<T> value() const {
    return {scaled_.hi * (power_ * power_), scaled_.lo * (power_ * power_)};
  }

  /// sqrt(factor / x) sine, for a factor near 1. It adds 1 ULP at most.
  template <class Factor>
  [[nodiscard]] T damp(Factor factor, T sine) const {
    return rounded_product(two_word_sqrt(rounded_product(scaled_, factor)), sine) * power_;
  }

private:
  T power_;
  TwoWord<T> scaled_;
};

/// How many quadrants the function's sine lags behind sin(x + pi / 4), modulo 4.
template <Kind kind>
i32 quadrants_behind(u32 order) {
  return static_cast<i32>(order % 4) + (kind == Kind::second ? 1 : 0);
}

/// The part of the phase that vanishes at infinity, from v = 1 / x.
template <int order, class T>
TwoWord<T> phase_shift(TwoWord<T> v) {
  const TwoWord<T> u = v * v;
  TwoWord<T> third = ordered_fma(u.hi, phase_tail<T, order>(u.hi), phase_3<T, order>.hi);
  third.lo += phase_3<T, order>.lo;
  TwoWord<T> first = ordered_fma(u.hi, third.hi, phase_1<T, order>);
  first.lo = fma(u.hi, third.lo, fma(u.lo, third.hi, first.lo));
  return v * first;
}

/// Results in the narrow range are multiples of 2^-24, so one word is enough for everything.
template <Kind kind, int order, Tier tier>
float rough_far_bessel(float x) {
  const float root = rough_rsqrt(x);
  const float v = root * root;
  const Rounded<float> n = nearest_step<Offset::half_step>(x, two_over_pi<float>.hi);
  const float rest = cancelling_sum<tier>(x, -n.value, radians_per_quadrant<float>);
  const float shifted = fma(v, fma(v * v, phase_3<float, order>.hi, phase_1<float, order>), rest);
  const Reduced<float> phase{shifted, n.integer - quadrants_behind<kind>(order)};
  return root * sqrt_two_over_pi<float> * sin_cos<tier>(phase).sin;
}

/// An infinity or NaN gives NaN.
template <Kind kind, int order, Tier tier, class T>
T far_bessel(T x) {
  if constexpr (is_rough<tier> && has_narrow_range<tier>) {
    return rough_far_bessel<kind, order, tier>(x);
  } else {
    const WideInverse<T> inverse(x);
    const TwoWord<T> v = inverse.value();
    const auto [rest, steps] = reduce_to_two_words<Offset::half_step>(x);
    const Reduced<T> phase{(rest + phase_shift<order>(v)).rounded(),
                           steps - quadrants_behind<kind>(order)};
    const TwoWord<T> factor{two_over_pi<T>.hi, amplitude_tail<T, order>(v.hi * v.hi)};
    return inverse.damp(factor, sin_cos<tier>(phase).sin);
  }
}

} // namespace bif::imf
