// frexp, ilogb, logb and ldexp, which read or write the exponent field. They are exact, but that
// ldexp rounds a subnormal result, correctly. A number in the narrow range is never subnormal in
// float, and has room there to be scaled by one product.
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/flush.h"
#include "IMF/Core/scale.h"
#include "IMF/Core/tier.h"

namespace bif::imf {

/// A finite x other than 0, as a mantissa of its sign with a magnitude in [1/2, 1).
template <Tier tier, class T>
Scaled<T> take_apart(T x) {
  const Scaled<T> lifted = !has_whole_range<tier> ? Scaled<T>{x, 0} : lift_subnormal(x);
  const TopBits<T> top = top_bits(lifted.mantissa);
  const auto field = static_cast<i32>((top & exponent_mask<T>) >> exponent_shift<T>);
  return {with_top_bits(lifted.mantissa, (top & ~exponent_mask<T>) | top_bits(T{0.5})),
          field + lifted.exponent - (bias<T> - 1)};
}

/// Doubling keeps a zero, an infinity or a NaN, and makes 0 of a subnormal that is taken for one.
template <Tier tier, class T>
Scaled<T> frexp(T x) {
  const auto [mantissa, exponent] = take_apart<tier>(x);
  const bool is_regular = !is_zero<tier>(x) && is_finite(x);
  return {is_regular ? mantissa : 2 * x, is_regular ? exponent : 0};
}

/// FP_ILOGB0 and FP_ILOGBNAN are the least and the greatest integer, as in Clang's OpenCL header.
template <Tier tier, class T>
i32 ilogb(T x) {
  const i32 exponent = is_finite(x) ? take_apart<tier>(x).exponent - 1 : __INT_MAX__;
  return x == 0 ? -__INT_MAX__ - 1 : exponent;
}

template <Tier tier, class T>
T logb(T x) {
  const T exponent = is_finite(x) ? static_cast<T>(take_apart<tier>(x).exponent - 1) : fabs(x);
  return x == 0 ? -infinity<T> : exponent;
}

/// The last factor takes as much of n as it can. So an earlier product can be rounded only if the
/// last one then makes 0 of it.
template <Tier tier, class T>
T ldexp(T x, i32 n) {
  if constexpr (has_narrow_range<tier>) {
    return x * two_to_the<T>(clamp(n, -64, 64));
  } else {
    constexpr i32 reach = bias<T> - 1;
    const i32 last = clamp(n, -reach, reach);
    return scale(x, clamp(n - last, -2 * reach, 2 * reach)) * two_to_the<T>(last);
  }
}

} // namespace bif::imf
