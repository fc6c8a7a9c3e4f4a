// The vector overloads of the geometric builtins, for their unit and for the host build's loops.
#pragma once

#include "BiF/Vector/vector.h"
#include "BiF/widened_types.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

/// `SHAPE(name, type, token, kernel)` at one width n.
#define BIF_AT_WIDTH(SHAPE, name, T, t, n)                                                         \
  using v##n##t = vector::Vector<T, n>;                                                            \
  SHAPE(name, v##n##t, v##n##t, geometric::name)

#define BIF_AT_WIDTHS_2_TO_4(SHAPE, name, T, t)                                                    \
  BIF_AT_WIDTH(SHAPE, name, T, t, 2)                                                               \
  BIF_AT_WIDTH(SHAPE, name, T, t, 3)                                                               \
  BIF_AT_WIDTH(SHAPE, name, T, t, 4)

#define BIF_GEOMETRIC_VECTORS_OF(T, t, UNARY, BINARY)                                              \
  BIF_AT_WIDTHS_2_TO_4(UNARY, length, T, t)                                                        \
  BIF_AT_WIDTHS_2_TO_4(UNARY, normalize, T, t)                                                     \
  BIF_AT_WIDTHS_2_TO_4(BINARY, distance, T, t)                                                     \
  BIF_AT_WIDTHS_2_TO_4(BINARY, dot, T, t)                                                          \
  BIF_AT_WIDTH(BINARY, dot, T, t, 8)                                                               \
  BIF_AT_WIDTH(BINARY, dot, T, t, 16)                                                              \
  BIF_AT_WIDTH(BINARY, cross, T, t, 3)                                                             \
  BIF_AT_WIDTH(BINARY, cross, T, t, 4)

/// Applies one shape to the vector overloads with one argument, and another to those with two.
#define BIF_GEOMETRIC_VECTORS(UNARY, BINARY)                                                       \
  BIF_WIDENED_TYPES(BIF_GEOMETRIC_VECTORS_OF, UNARY, BINARY)                                       \
  BIF_GEOMETRIC_VECTORS_OF(float, f32, UNARY, BINARY)                                              \
  BIF_GEOMETRIC_VECTORS_OF(double, f64, UNARY, BINARY)                                             \
  BIF_AT_WIDTHS_2_TO_4(UNARY, fast_length, float, f32)                                             \
  BIF_AT_WIDTHS_2_TO_4(UNARY, fast_normalize, float, f32)                                          \
  BIF_AT_WIDTHS_2_TO_4(BINARY, fast_distance, float, f32)

// NOLINTEND(bugprone-macro-parentheses)
