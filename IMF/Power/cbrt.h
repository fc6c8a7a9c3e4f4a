// cbrt and rcbrt. A float estimate r of a^(-1/3) gives the root as a r^2, and Newton's step for
// either function then needs no division. The estimate's constants come from cbrt.sollya.
#pragma once

#include "IMF/Core/scale.h"
#include "IMF/Power/cbrt_constants.h"

namespace bif::imf {

/// a = mantissa 8^exponent, with a mantissa whose cube root's residual is a normal float.
template <Tier tier, class T>
Scaled<T> split_cubes(T a) {
  if constexpr (tier == Tier::half) {
    return {a, 0};
  } else if constexpr (is_float<T>) {
    const bool is_small = a < 1;
    return {is_small ? a * 0x1p60f : a, is_small ? -20 : 0};
  } else {
    const auto [mantissa, exponent] = split(lift_subnormal(a), T{1});
    const i32 third = exponent * (0x1'0000 / 3) >> 16;
    return {mantissa * two_to_the<T>(exponent - 3 * third), third};
  }
}

/// 1 - a r^3, ordered so that nothing overflows.
template <class T>
T cube_residual(T a, T r) {
  return fma(-a * r, r * r, T{1});
}

/// a^(-1/3) to 15 bits.
inline float rough_rcbrt(float a) {
  if constexpr (target::is_gpu) {
    return target::exp2(target::log2(a) * (-1.0f / 3));
  } else {
    const auto bits = static_cast<float>(static_cast<i32>(to_bits(a)));
    const auto r =
        from_bits<float>(static_cast<i32>(fma(bits, -1.0f / 3, rcbrt_bits_offset<float>)));
    const float residual = cube_residual(a, r);
    return fma(r * residual, rcbrt_tail<float>(residual), r);
  }
}

/// Twice the bits of r.
template <class T>
T refined_rcbrt(T a, T r) {
  return fma(r * (T{1} / 3), cube_residual(a, r), r);
}

/// a^(-1/3) to more than half the bits of T.
template <class T>
T half_precise_rcbrt(T a) {
  const T r = rough_rcbrt(static_cast<float>(a));
  return is_float<T> ? r : refined_rcbrt(a, r);
}

/// The last step loses 1/3 ULP to the rounding of root^2, so `la` is within 1 ULP.
template <Tier tier, class T>
T cbrt(T x) {
  const auto [a, exponent] = split_cubes<tier>(fabs(x));
  if constexpr (target::is_gpu && is_float<T> && is_coarse(tier)) {
    return copysign(target::exp2(target::log2(a) * (1.0f / 3)) * two_to_the<T>(exponent), x);
  } else {
    const T r = half_precise_rcbrt(a);
    const T inverse_square = r * r;
    T root = a * inverse_square;
    if constexpr (!is_coarse(tier)) {
      root = fma(fma(-root, root * root, a), inverse_square * (T{1} / 3), root);
    }
    // Doubling keeps a special value, and flushes a subnormal that compared equal to zero.
    return is_finite_nonzero(x) ? copysign(root * two_to_the<T>(exponent), x) : 2 * x;
  }
}

template <Tier tier, class T>
T rcbrt(T x) {
  const auto [a, exponent] = split_cubes<tier>(fabs(x));
  const T rough = half_precise_rcbrt(a);
  const T result = (is_coarse(tier) ? rough : refined_rcbrt(a, rough)) * two_to_the<T>(-exponent);
  const T special = x == 0 ? infinity<T> : is_nan(x) ? x : 0;
  return copysign(is_finite_nonzero(x) ? result : special, x);
}

namespace relaxed {

/// Subnormals count as zero, so no argument needs scaling, as for a half.
inline float cbrt(float x) {
  const float root = imf::cbrt<Tier::half>(x);
  return target::is_gpu || fabs(x) >= smallest_normal<float> ? root : 0;
}

} // namespace relaxed
} // namespace bif::imf
