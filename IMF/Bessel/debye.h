// J and Y of any order k that is safely below x, for x from 64 up. debye.sollya has the expansion.
//
// The leading part of the phase is x sin(b) - k b, where cos(b) = k / x. It reaches 2^30, so it is
// summed in two words. It is stationary in b, so one word is enough for b itself.
#pragma once

#include "IMF/Bessel/debye_constants.h"
#include "IMF/Bessel/far.h"
#include "IMF/InverseTrig/asin_acos.h"
#include "IMF/Power/rsqrt.h"

namespace bif::imf {

/// The sum of rows[i](inner) outer^i.
template <auto... rows, class T>
T evaluate_nested(Polynomial<rows...> /*polynomial*/, T outer, T inner) {
  return horner(outer, rows(inner)...);
}

/// start + x (sin(angle) - angle) if `is_sine`, and otherwise start + x (cos(angle) - 1).
template <class T>
TwoWord<T> add_taylor_tail(TwoWord<T> start, T x, T angle, bool is_sine) {
  TwoWord<T> sum = start;
  TwoWord<T> term = exact_product(x, is_sine ? angle : 1);
  for (T power = is_sine ? 3 : 2; fabs(term.hi) > epsilon<T>; power += 2) {
    term = quotient(term * angle * angle, power * (1 - power));
    sum = sum + term;
  }
  return sum;
}

/// The sine of `steps` quadrants plus up to 2^31 radians.
template <class T>
T sine_of_long_angle(i32 steps, TwoWord<T> radians) {
  const TwoWord<T> quadrants = radians * two_over_pi<T>;
  const auto whole = static_cast<i32>(quadrants.hi);
  const T fraction = (quadrants.hi - static_cast<T>(whole)) + quadrants.lo;
  const Rounded<T> n = round_product(fraction, T{1});
  const T rest = (fraction - n.value) * radians_per_quadrant<T>.hi;
  return sin_cos<Tier::la>(Reduced{rest, steps + whole + n.integer}).sin;
}

template <Kind kind, class T>
class Debye {
public:
  /// Beyond 2^120 the order changes nothing but the quadrant.
  explicit Debye(T x)
      : x_(fmin(x, T{0x1p120})), inverse_(x), turns_(reduce_to_two_words<Offset::half_step>(x)) {}

  /// The highest order at which the expansion is accurate, for floor(x) = whole.
  static u32 highest_order(u32 whole, float cube_root) {
    return whole - static_cast<u32>(15 * cube_root);
  }

  T operator()(u32 order) const {
    const TwoWord<T> k = ordered_sum(static_cast<T>(order & ~255U), static_cast<T>(order & 255U));
    const TwoWord<T> gap = normalised(ordered_sum(x_, -k));
    const T v = quotient(T{1}, x_).rounded();
    const T cos_b = k.hi * v;
    const T sin_b_squared = gap.hi * fma(cos_b, v, v);
    const T cosecant = refined_rsqrt(sin_b_squared);
    const T sin_b = sin_b_squared * cosecant;

    const T inverse_s = v * cosecant;
    const T q = (cos_b * cosecant) * (cos_b * cosecant);
    const T u = -inverse_s * inverse_s;
    const T shift = inverse_s * evaluate_nested(debye_phase<T>, u, q);
    const T growth = u * evaluate_nested(debye_amplitude<T>, u, q);

    // For a small b the leading part is (x - k) b + x (sin(b) - b). For a small a = pi / 2 - b it
    // is x - k pi / 2 + k a + x (cos(a) - 1).
    const bool is_close = cos_b > sin_b;
    const T angle = asin<Tier::la>(fmin(cos_b, sin_b));
    constexpr TwoWord<T> eighth_turn{pi<T>.hi / 4, pi<T>.lo / 4};
    const TwoWord<T> start =
        select(is_close, gap, k) * angle + select(is_close, eighth_turn, turns_.rest) + shift;
    const i32 steps =
        is_close ? -quadrants_behind<kind>(0) : turns_.steps % 4 - quadrants_behind<kind>(order);
    const T wave = sine_of_long_angle(steps, add_taylor_tail(start, x_, angle, is_close));

    const T factor = rounded_product(two_over_pi<T>, cosecant);
    const T excess = growth * horner(growth, T{2}, T{2}, T{4} / 3); // e^(2 growth) - 1
    return inverse_.damp(fma(factor, excess, factor), wave);
  }

private:
  T x_;
  WideInverse<T> inverse_;
  Reduced<TwoWord<T>> turns_; ///< x + pi / 4.
};

} // namespace bif::imf
