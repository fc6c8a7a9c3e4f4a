// Square roots of an argument that is 0 or in [2^-126, 2^126], in double too: a target without
// `fast_double_sqrt` refines a float estimate, at half the cost of its own square root.
//
// One step of Goldschmidt's iteration improves the root and half its inverse together. A
// Newton-Raphson step on the residual x - root^2 then needs no division.
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/divide.h"

namespace bif::imf {

/// 1 / sqrt(x) for x > 0, to at least 20 bits.
template <class T>
T rough_rsqrt(T x) {
  if constexpr (target::has.approximate_instructions) {
    return target::rsqrt(static_cast<float>(x));
  } else {
    return target::reciprocal(target::sqrt(static_cast<float>(x)));
  }
}

/// sqrt(x), and 1 / (2 sqrt(x)) to correct it with: 20 bits of each in float, 39 in double.
template <class T>
struct RootEstimate {
  T root;
  T half_inverse;

  explicit RootEstimate(T x) {
    // The floor keeps the inverse finite at 0, where the root then comes out as 0.
    if constexpr (is_float<T> && !target::has.approximate_instructions) {
      root = target::sqrt(x);
      half_inverse = divide(T{0.5}, at_least(root, smallest_normal<T>));
    } else {
      const T inverse = rough_rsqrt(at_least(static_cast<float>(x), smallest_normal<float>));
      root = x * inverse;
      half_inverse = T{0.5} * inverse;
    }
    if constexpr (is_double<T>) {
      const T error = fma(-root, half_inverse, T{0.5});
      root = fma(root, error, root);
      half_inverse = fma(half_inverse, error, half_inverse);
    }
  }
};

/// sqrt(x) to 39 bits in float and 77 in double. `rounded()` makes it a root within 0.51 ULP.
template <class T>
TwoWord<T> two_word_sqrt(T x) {
  const auto [root, half_inverse] = RootEstimate<T>(x);
  return {root, fma(-root, root, x) * half_inverse};
}

template <class T>
TwoWord<T> two_word_sqrt(TwoWord<T> x) {
  const auto [root, half_inverse] = RootEstimate<T>(x.hi);
  return {root, (fma(-root, root, x.hi) + x.lo) * half_inverse};
}

/// sqrt(x) within 3 ULP; in double 1 ULP, or 39 bits for a coarse tier. A negative x gives NaN in
/// float, and no particular value in double.
template <Tier tier = Tier::la, class T>
T square_root(T x) {
  if constexpr (is_float<T>) {
    return target::sqrt(x);
  } else if constexpr (target::has.fast_double_sqrt) {
    return __builtin_sqrt(x);
  } else {
    const auto [root, half_inverse] = RootEstimate<T>(x);
    return is_coarse<tier> ? root : fma(fma(-root, root, x), half_inverse, root);
  }
}

/// The same, but within 1 ULP in float too unless the tier is coarse.
template <Tier tier = Tier::la, class T>
T close_square_root(T x) {
  if constexpr (is_float<T> && !is_coarse<tier>) {
    const auto [root, half_inverse] = RootEstimate<T>(x);
    return fma(fma(-root, root, x), half_inverse, root);
  } else {
    return square_root<tier>(x);
  }
}

} // namespace bif::imf
