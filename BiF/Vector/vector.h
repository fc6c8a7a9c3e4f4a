// Vectors, seen as lanes. A scalar is a vector of one lane, so one template serves every width.
#pragma once

#include "Headers/spirv.h"

// Headers/spirv.h has BIF_CONSTANT.
#define BIF_GLOBAL __attribute__((opencl_global))
#define BIF_LOCAL __attribute__((opencl_local))
#ifdef __NVPTX__
#define BIF_GENERIC // A plain pointer is generic.
#else
#define BIF_GENERIC __attribute__((opencl_generic))
#endif

namespace bif::vector {

template <class T, int N>
struct Shape {
  using Lane = T;
  using Type = T __attribute__((ext_vector_type(N)));
  static constexpr int width = N;
};

template <class T>
struct Shape<T, 1> {
  using Lane = T;
  using Type = T;
  static constexpr int width = 1;
};

template <class V>
struct ShapeOf : Shape<V, 1> {};

template <class T, int N>
struct ShapeOf<T __attribute__((ext_vector_type(N)))> : Shape<T, N> {};

template <class T, int N>
using Vector = Shape<T, N>::Type;

template <class V>
using Lane = ShapeOf<V>::Lane;

template <class V>
constexpr int width = ShapeOf<V>::width;

template <class V>
Lane<V> lane(V x, [[maybe_unused]] int i) {
  if constexpr (width<V> == 1) {
    return x;
  } else {
    return x[i];
  }
}

template <class V>
void set_lane(V& x, [[maybe_unused]] int i, Lane<V> value) {
  if constexpr (width<V> == 1) {
    x = value;
  } else {
    x[i] = value;
  }
}

/// Calls `action(i)` for each i below N, without a loop.
template <int N, class Action>
void unroll(Action action) {
#pragma unroll
  for (int i = 0; i < N; ++i) {
    action(i);
  }
}

/// The vector whose lane i is `value(i)`.
template <class V, class Value>
V generate(Value value) {
  V result{};
  unroll<width<V>>([&](int i) { set_lane(result, i, value(i)); });
  return result;
}

} // namespace bif::vector
