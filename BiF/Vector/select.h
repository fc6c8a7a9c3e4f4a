// Builtins that choose among lanes, or sum them up in one truth.
#pragma once

#include "BiF/Vector/vector.h"

namespace bif::vector {

/// A scalar condition holds if it is not 0; a lane of a vector, if its top bit is set.
template <class V, class Condition>
V select(V if_clear, V if_set, Condition condition) {
  if constexpr (width<V> == 1) {
    return condition != 0 ? if_set : if_clear;
  } else {
    return condition < 0 ? if_set : if_clear;
  }
}

/// Only the low bits of the mask count: as many as it takes to number the lanes.
template <class Result, class V, class Mask>
Result shuffle(V x, Mask mask) {
  return generate<Result>([&](int i) { return x[static_cast<u32>(mask[i]) % width<V>]; });
}

template <class Result, class V, class Mask>
Result shuffle2(V x, V y, Mask mask) {
  const auto takes_y = (mask & width<V>) != 0;
  return takes_y ? shuffle<Result>(y, mask) : shuffle<Result>(x, mask);
}

template <class V>
int count_true(V x) {
  int count = 0;
  unroll<width<V>>([&](int i) { count += x[i] != 0 ? 1 : 0; });
  return count;
}

template <class Result, class V>
Result any(V x) {
  return count_true(x) != 0;
}

template <class Result, class V>
Result all(V x) {
  return count_true(x) == width<V>;
}

} // namespace bif::vector
