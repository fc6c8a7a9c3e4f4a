// J and Y of orders 0 and 1 below 64, by the piecewise polynomials of near.sollya.
//
// Y = (2 / pi) (ln(x) J - order / x) + a regular part. Below 1/2 its table holds only the regular
// part. Up to 8 the rows are narrow, since the singularity slows their convergence.
#pragma once

#include "IMF/Bessel/near_constants.h"
#include "IMF/Bessel/piecewise.h"
#include "IMF/Core/clamp.h"
#include "IMF/Log/log.h"

namespace bif::imf {

/// The Bessel function of the first kind, J, or of the second, Y.
enum class Kind { first, second };

/// Whether the tables reach x. False of NaN.
template <class T>
bool is_near(T x) {
  return static_cast<float>(x) < 64;
}

/// The row of x in a table whose rows are each 0.8 wide.
inline i32 even_row(float x) {
  return static_cast<i32>(x * 1.25f);
}

inline i32 y_row(float x) {
  const i32 narrow = geometric_row(x, 0.5f) + 1;
  const i32 narrow_count = geometric_row(8, 0.5f) + 1;
  return x < 8 ? max(narrow, 0) : even_row(x) - even_row(8) + narrow_count;
}

/// 2 / (pi x). Splitting x as the logarithm does brings it into the range of divide.h for free.
template <Tier tier, class T>
T pole(Scaled<T> x) {
  if constexpr (is_rough<tier> && has_narrow_range<tier>) {
    return divide(two_over_pi<T>.hi, x.mantissa);
  } else {
    const auto [mantissa, exponent] = split(x, sqrt_half<T>);
    return scale(quotient(two_over_pi<T>, mantissa).rounded(), -exponent);
  }
}

/// Y from its regular part, for any x below 1/2. All the terms are negative.
template <int order, Tier tier, class T>
T with_singular_part(T x, T regular) {
  const Scaled<T> lifted = LogArgument<tier, T>{x}.lifted();
  const T log_x = one_word_log<tier>(reduce_log(lifted));
  if constexpr (order == 0) {
    const T small = fma(log_x, y0_log_factor<T>(x * x), regular);
    return with_log_specials(lifted.mantissa, fma(log_x, two_over_pi<T>.hi, small));
  } else {
    const T small = fma(log_x * x, two_over_pi<T>.hi / 2 + y1_log_factor<T>(x * x), regular);
    return with_log_specials(lifted.mantissa, small - pole<tier>(lifted));
  }
}

/// For an x that is_near(). Only Y takes a negative one.
template <Kind kind, int order, Tier tier, class T>
T near_bessel(T x) {
  if constexpr (kind == Kind::first) {
    return evaluate_row(j_table<T, order>[even_row(static_cast<float>(x))], x);
  } else {
    const i32 row = y_row(static_cast<float>(x));
    const T tabulated = evaluate_row(y_table<T, order>[row], x);
    if (row == 0) [[unlikely]] {
      return with_singular_part<order, tier>(x, tabulated);
    }
    return tabulated;
  }
}

} // namespace bif::imf
