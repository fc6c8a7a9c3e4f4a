// cbrt and rcbrt. A float estimate r of a^(-1/3) gives the root as a r^2, and a Newton-Raphson step
// for either function then needs no division. The estimate is exp2(-log2(a) / 3), from the
// instructions or, without them, from a's bits read as an integer, with constants from cbrt.sollya.
//
// Worst float error: 0.997 ULP in rcbrt(0x1.0222fp+111); exhaustive,
// modelled (intel-gpu, scatter=2).
// Worst double error: 0.996 ULP in rcbrt(0x1.0000253a28069p-3); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/instructions.h"
#include "IMF/Core/scale.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Core/two_word.h"
#include "IMF/Power/cbrt_constants.h"

namespace bif::imf {

/// a = mantissa 8^exponent, with a mantissa whose cube root's residual is a normal float.
template <Tier tier, class T>
Scaled<T> split_cubes(T a) {
  if constexpr (!has_whole_range<tier>) {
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
  if constexpr (target::has.approximate_instructions) {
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

/// Whether a needs no split_cubes().
template <class T>
bool is_moderate_cube(T a) {
  return is_between(a, T{0x1p-60}, T{0x1p126});
}

/// The root of an a that split_cubes() gave, within 1 ULP in `la`. A third of the last rounding
/// before the correction stays in the result.
template <Tier tier, class T>
T moderate_cbrt(T a) {
  const T r = rough_rcbrt(static_cast<float>(a));
  const T inverse_square = r * r;
  const T root = a * inverse_square;
  if constexpr (is_double<T>) {
    // The square of a float is exact. The root is short by the factor (1 - e)^(-2/3).
    const T e = fma(-root, r, T{1});
    return fma(root * e, is_coarse<tier> ? T{2} / 3 : horner(e, T{2} / 3, T{5} / 9, T{40} / 81),
               root);
  } else if constexpr (is_coarse<tier>) {
    return root;
  } else {
    return fma(fma(-root, root * root, a), inverse_square * (T{1} / 3), root);
  }
}

template <Tier tier, class T>
T cbrt(T x) {
  if constexpr (takes_instructions<tier, T>) {
    const auto [a, exponent] = split_cubes<tier>(fabs(x));
    const T root = target::exp2(target::log2(a) * (1.0f / 3)) * two_to_the<T>(exponent);
    return times_sign(root, x);
  } else {
    const bool is_moderate = is_moderate_cube(fabs(x));
    const Scaled<T> parts =
        shortcut(is_moderate, Scaled<T>{fabs(x), 0}, [&] { return split_cubes<tier>(fabs(x)); });
    const T root = times_sign(moderate_cbrt<tier>(parts.mantissa), x);
    return shortcut(is_moderate, root, [&] {
      // Doubling keeps a special value, and flushes a subnormal that compared equal to zero.
      return select(is_finite_nonzero(x), root * two_to_the<T>(parts.exponent), 2 * x);
    });
  }
}

template <Tier tier, class T>
T rcbrt(T x) {
  const auto [a, exponent] = split_cubes<tier>(fabs(x));
  const T seed = rough_rcbrt(static_cast<float>(a));
  const T rough = is_float<T> ? seed : refined_rcbrt(a, seed);
  const T result = (is_coarse<tier> ? rough : refined_rcbrt(a, rough)) * two_to_the<T>(-exponent);
  const T special = x == 0 ? infinity<T> : is_nan(x) ? x : 0;
  return copysign(is_finite_nonzero(x) ? result : special, x);
}

namespace relaxed {

/// Subnormals count as zero, so no argument needs scaling.
inline float cbrt(float x) {
  const float root = imf::cbrt<Tier::rough>(x);
  return target::has.approximate_instructions || fabs(x) >= smallest_normal<float> ? root : 0;
}

} // namespace relaxed
} // namespace bif::imf
