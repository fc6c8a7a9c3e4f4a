// J and Y of any order k that is safely below x, for x from 64 up, by Debye's asymptotic
// expansion. debye.sollya has its terms.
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

/// The right triangle with hypotenuse x and sides k and s. The angle b lies between x and k.
template <class T>
struct DebyeTriangle {
  T x;
  TwoWord<T> k;
  TwoWord<T> gap; ///< x - k.
  T cos_b;
  T sin_b;
  T cosecant;
  T inverse_s;

  /// Beyond 2^120 the order changes nothing but the quadrant.
  DebyeTriangle(u32 order, T argument)
      : x(fmin(argument, T{0x1p120})),
        k(ordered_sum(static_cast<T>(order & ~255U), static_cast<T>(order & 255U))),
        gap(normalised(ordered_sum(x, -k))) {
    const T inverse_x = quotient(T{1}, x).rounded();
    cos_b = k.hi * inverse_x;
    const T square = gap.hi * fma(cos_b, inverse_x, inverse_x);
    cosecant = refined_rsqrt(square);
    sin_b = square * cosecant;
    inverse_s = inverse_x * cosecant;
  }
};

/// The highest order at which the expansion is accurate, from floor(x) and its cube root.
inline u32 highest_debye_order(u32 whole, float cube_root) {
  return whole - static_cast<u32>(15 * cube_root);
}

template <Kind kind, class T>
class Debye {
public:
  explicit Debye(T x) : x_(x), inverse_(x), turns_(reduce_to_two_words<Offset::half_step>(x)) {}

  T operator()(u32 order) const {
    const DebyeTriangle<T> triangle(order, x_);
    const T cotangent = triangle.cos_b * triangle.cosecant;
    const T q = cotangent * cotangent;
    const T u = -triangle.inverse_s * triangle.inverse_s;
    const T shift = triangle.inverse_s * evaluate_nested(debye_phase<T>, u, q);
    const T growth = u * evaluate_nested(debye_amplitude<T>, u, q);

    const T factor = rounded_product(two_over_pi<T>, triangle.cosecant);
    const T excess = growth * horner(growth, T{2}, T{2}, T{4} / 3); // e^(2 growth) - 1
    return inverse_.damp(fma(factor, excess, factor), sine_of_phase(order, triangle, shift));
  }

private:
  /// For a small b the leading part is (x - k) b + x (sin(b) - b). For a small a = pi / 2 - b it is
  /// x - k pi / 2 + k a + x (cos(a) - 1), and the first two terms are reduced exactly.
  [[nodiscard]] T sine_of_phase(u32 order, const DebyeTriangle<T>& triangle, T shift) const {
    constexpr TwoWord<T> eighth_turn{pi<T>.hi / 4, pi<T>.lo / 4};
    const bool is_b_small = triangle.sin_b < triangle.cos_b;
    const T angle = asin<Tier::la>(fmin(triangle.sin_b, triangle.cos_b));
    const TwoWord<T> start = select(is_b_small, triangle.gap * angle, triangle.k * angle) +
                             select(is_b_small, eighth_turn, turns_.rest) + shift;
    const i32 steps = is_b_small ? -quadrants_behind<kind>(0)
                                 : (turns_.steps & 3) - quadrants_behind<kind>(order);
    return sine_of_long_angle(steps, add_taylor_tail(start, triangle.x, angle, is_b_small));
  }

  T x_;
  WideInverse<T> inverse_;
  Reduced<TwoWord<T>> turns_; ///< x + pi / 4.
};

} // namespace bif::imf
