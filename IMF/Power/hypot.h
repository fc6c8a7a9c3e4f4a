// hypot and rhypot, from the sum of squares. An exact scaling by a power of two brings the larger
// argument near 1, so that the sum neither overflows nor underflows. A Newton-Raphson step corrects
// the root or its inverse.
//
// Worst float error: 1.705 ULP in rhypot(-0x1.11c9c8p-1, -0x1.018cc8p+5); sampled,
// modelled (generic, exact).
// Worst double error: 1.901 ULP in rhypot(-0x1.8f46a4bac568bp+0, 0x1.037be36797975p+6); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Core/rescaling.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Power/rsqrt.h"

namespace bif::imf {

/// The arguments over 2^n.
template <class T>
struct Legs {
  T x;
  T y;
  T power;   ///< 2^n
  T inverse; ///< 2^-n
  bool has_infinity;

  [[nodiscard]] T sum_of_squares() const { return fma(x, x, y * y); }
};

template <Tier tier, class T>
Legs<T> scaled_legs(T x, T y) {
  const T larger = fmax(fabs(x), fabs(y));
  if constexpr (has_narrow_range<tier>) {
    return {x, y, 1, 1, larger == infinity<T>};
  } else {
    const Rescaling<T> scale(larger);
    return {x * scale.factor, y * scale.factor, scale.inverse, scale.factor, larger == infinity<T>};
  }
}

/// A root that is all but correctly rounded makes hypot(x, 0) exactly |x|.
template <Tier tier, class T>
T scaled_hypot(T x, T y) {
  const Legs<T> legs = scaled_legs<tier>(x, y);
  T root;
  if constexpr (is_fine<tier>) {
    root = two_word_sqrt(exact_product(legs.x, legs.x) + exact_product(legs.y, legs.y)).rounded();
  } else {
    root = close_square_root<(is_rough<tier> ? tier : Tier::la)>(legs.sum_of_squares());
  }
  return legs.has_infinity ? infinity<T> : root * legs.power;
}

/// With neither a zero nor a square out of range, a plain root serves: the sum costs it 0.7 ULP.
template <Tier tier, class T>
T hypot(T x, T y) {
  if constexpr (is_fine<tier> || has_narrow_range<tier>) {
    return scaled_hypot<tier>(x, y);
  } else {
    const T sum = fma(x, x, y * y);
    return shortcut(fabs(x * y) > T{0x1p-100} && sum < T{0x1p126}, square_root(sum),
                    [&] { return scaled_hypot<tier>(x, y); });
  }
}

template <Tier tier, class T>
T rhypot(T x, T y) {
  const Legs<T> legs = scaled_legs<tier>(x, y);
  const T sum = legs.sum_of_squares();
  const T result = (is_rough<tier> ? rough_rsqrt(sum) : refined_rsqrt(sum)) * legs.inverse;
  return legs.has_infinity ? 0 : sum == 0 ? infinity<T> : result;
}

} // namespace bif::imf
