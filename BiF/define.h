// Defines a builtin's scalar forms from its kernel, `imf::<name><tier>`.
#pragma once

#include "BiF/widened_types.h"
#include "IMF/Core/flush.h"

namespace bif {

/// x in the type that kernels compute it in. A device that flushes halves may still convert a
/// subnormal one as it is, so that is flushed first.
template <class T>
auto widen(T x) {
  if constexpr (imf::is_widened<T>) {
    return static_cast<imf::Working<T>>(
        target::has.half_flushing && flush_denormals() ? imf::flushed(x) : x);
  } else {
    return x;
  }
}

} // namespace bif

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

// Shapes. Each defines one builtin on the type T, whose token in legacy names is t.

#define BIF_UNARY(name, T, t, kernel)                                                              \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t, )(T x) {                                              \
    return static_cast<T>(kernel(widen(x)));                                                       \
  }

#define BIF_BINARY(name, T, t, kernel)                                                             \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t##_##t, )(T x, T y) {                                   \
    return static_cast<T>(kernel(widen(x), widen(y)));                                             \
  }

#define BIF_WITH_INTEGER(name, T, t, kernel)                                                       \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t##_i32, )(T x, i32 n) {                                 \
    return static_cast<T>(kernel(widen(x), n));                                                    \
  }

/// The kernel returns a pair, and the second of it goes through the pointer.
#define BIF_TWO_RESULTS(name, T, t, kernel)                                                        \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t##_p0##t, )(T x, T * out) {                             \
    const auto [first, second] = kernel(widen(x));                                                 \
    *out = static_cast<T>(second);                                                                 \
    return static_cast<T>(first);                                                                  \
  }

/// The same, where the second is an integer.
#define BIF_INTEGER_SECOND(name, T, t, kernel)                                                     \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t##_p0i32, )(T x, i32 * out) {                           \
    const auto [first, second] = kernel(widen(x));                                                 \
    *out = second;                                                                                 \
    return static_cast<T>(first);                                                                  \
  }

// Sets of builtins, in one of the shapes.

#define BIF_DEFAULT_TIER(T, t, SHAPE, name) SHAPE(name, T, t, imf::name<imf::default_tier<T>>)

/// Every floating-point type, which the FastRelaxedMath flag does not change.
#define BIF_PRECISE(SHAPE, name)                                                                   \
  BIF_WIDENED_TYPES(BIF_DEFAULT_TIER, SHAPE, name)                                                 \
  BIF_DEFAULT_TIER(float, f32, SHAPE, name)                                                        \
  BIF_DEFAULT_TIER(double, f64, SHAPE, name)

/// The same, but the flag switches float to `imf::relaxed::<name>`.
#define BIF_RELAXABLE(SHAPE, name)                                                                 \
  BIF_WIDENED_TYPES(BIF_DEFAULT_TIER, SHAPE, name)                                                 \
  SHAPE(name, float, f32, [](auto... arguments) {                                                  \
    return relaxed_math() ? imf::relaxed::name(arguments...)                                       \
                          : imf::name<imf::default_tier<float>>(arguments...);                     \
  })                                                                                               \
  BIF_DEFAULT_TIER(double, f64, SHAPE, name)

/// `<name>_ha` and `<name>_ep`, in float and double.
#define BIF_TIERS(SHAPE, name)                                                                     \
  SHAPE(name##_ha, float, f32, imf::name<imf::Tier::ha>)                                           \
  SHAPE(name##_ha, double, f64, imf::name<imf::Tier::ha>)                                          \
  SHAPE(name##_ep, float, f32, imf::name<imf::Tier::ep>)                                           \
  SHAPE(name##_ep, double, f64, imf::name<imf::Tier::ep>)

#define BIF_RELAXABLE_WITH_TIERS(SHAPE, name) BIF_RELAXABLE(SHAPE, name) BIF_TIERS(SHAPE, name)

// NOLINTEND(bugprone-macro-parentheses)
