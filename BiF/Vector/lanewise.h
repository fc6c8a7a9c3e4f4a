// Vector builtins that apply a scalar builtin to each lane.
//
// A wide vector is taken four lanes at a time, and rotated between the steps. Every lane index is
// then a constant, which keeps the vectors in registers on any device. Results overwrite an
// argument, since three 16-lane vectors are enough to make an Intel GPU spill.
#pragma once

#include "BiF/Vector/vector.h"

namespace bif::vector {

/// A cheap builtin would spend longer on the rotations than on its lanes.
enum class Cost { cheap, costly };

template <Cost cost, class V>
constexpr int lanes_per_step = cost == Cost::costly && width<V> > 4 ? 4 : width<V>;

template <class V>
void rotate_by_four(V& x) {
  if constexpr (width<V> == 8) {
    x = x.s45670123;
  } else {
    x = x.s456789abcdef0123;
  }
}

/// Calls `action(i)` once for each lane, with that lane of the vectors standing at index i.
template <Cost cost, class V, class Action, class... Others>
void for_each_lane(Action action, V& first, Others&... others) {
  constexpr int step = lanes_per_step<cost, V>;
  if constexpr (step == width<V>) {
    unroll<step>(action);
  } else {
#pragma nounroll
    for (int done = 0; done < width<V>; done += step) {
      unroll<step>(action);
      rotate_by_four(first);
      (rotate_by_four(others), ...);
    }
  }
}

template <class V, class First, class... Rest>
V& first_of_type(First& first, Rest&... rest) {
  if constexpr (__is_same(V, First)) {
    return first;
  } else {
    return first_of_type<V>(rest...);
  }
}

/// In a vector, truth has every bit set.
inline i8 as_lane(bool truth) {
  return truth ? -1 : 0;
}

template <class T>
T as_lane(T value) {
  return value;
}

template <Cost cost, class Result, class Scalar, class... Arguments>
Result lanewise(Scalar* scalar, Arguments... x) {
  Result spare{};
  Result& result = first_of_type<Result>(x..., spare);
  for_each_lane<cost>([&](int i) { set_lane(result, i, as_lane(scalar(lane(x, i)...))); }, x...,
                      spare);
  return result;
}

/// For builtins with a second result, which the scalar one returns through a private pointer.
template <Cost cost, class Result, class Second, class Scalar, class Pointer, class... Arguments>
Result lanewise_with_second(Scalar* scalar, Pointer destination, Arguments... x) {
  Result& result = first_of_type<Result>(x...);
  Second second{};
  const auto evaluate = [&](int i) {
    Lane<Second> value;
    set_lane(result, i, scalar(lane(x, i)..., &value));
    set_lane(second, i, value);
  };
  for_each_lane<cost>(evaluate, x..., second);
  *destination = second;
  return result;
}

/// C's form of sincos, which returns both results through pointers.
template <class T, class Pointer>
void both_through_pointers(T (*scalar)(T, T*), T x, Pointer first, Pointer second) {
  T value;
  *first = scalar(x, &value);
  *second = value;
}

} // namespace bif::vector
