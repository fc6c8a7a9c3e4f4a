// Defines builtins whose kernel takes the arguments as they are, and decides the result's type.
// The shapes of define.h compute a half in float, which costs conversions.
#pragma once

#include "BiF/widened_types.h"
#include "Headers/spirv.h"

// Clang takes `auto` for a C++ class.
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

#define BIF_DIRECT_1(name, T, t, kernel)                                                           \
  BIF_EXPORT auto SPIRV_OCL_BUILTIN(name, _##t, )(T x) {                                           \
    return kernel(x);                                                                              \
  }

#define BIF_DIRECT_2(name, T, t, kernel)                                                           \
  BIF_EXPORT auto SPIRV_OCL_BUILTIN(name, _##t##_##t, )(T x, T y) {                                \
    return kernel(x, y);                                                                           \
  }

#define BIF_DIRECT_3(name, T, t, kernel)                                                           \
  BIF_EXPORT auto SPIRV_OCL_BUILTIN(name, _##t##_##t##_##t, )(T x, T y, T z) {                     \
    return kernel(x, y, z);                                                                        \
  }

// Sets of builtins with one kernel, in any shape.

#define BIF_IN_TYPE(T, t, SHAPE, name, kernel) SHAPE(name, T, t, kernel)

#define BIF_FLOATING(SHAPE, name, kernel)                                                          \
  BIF_WIDENED_TYPES(BIF_IN_TYPE, SHAPE, name, kernel)                                              \
  SHAPE(name, float, f32, kernel)                                                                  \
  SHAPE(name, double, f64, kernel)

#define BIF_SIGNED(SHAPE, name, kernel)                                                            \
  SHAPE(name, i8, i8, kernel)                                                                      \
  SHAPE(name, i16, i16, kernel)                                                                    \
  SHAPE(name, i32, i32, kernel)                                                                    \
  SHAPE(name, i64, i64, kernel)

#define BIF_UNSIGNED(SHAPE, name, kernel)                                                          \
  SHAPE(name, u8, i8, kernel)                                                                      \
  SHAPE(name, u16, i16, kernel)                                                                    \
  SHAPE(name, u32, i32, kernel)                                                                    \
  SHAPE(name, u64, i64, kernel)

// NOLINTEND(bugprone-macro-parentheses)
