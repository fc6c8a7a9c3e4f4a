// Limits. A CPU takes one instruction for a select of this form, and four for fmin or fmax, so
// those are used only where the target has `fast_min_max`.
#pragma once

#include "Headers/primitives.h"

namespace bif::imf {

// These let a NaN in x through.

template <class T>
constexpr T min(T x, T y) {
  return y < x ? y : x;
}

template <class T>
constexpr T max(T x, T y) {
  return x < y ? y : x;
}

template <class T>
constexpr T clamp(T x, T lowest, T highest) {
  return min(max(x, lowest), highest);
}

// These make the limit of a NaN in x. With a NaN limit the targets differ.

template <class T>
T at_most(T x, T limit) {
  return target::has.fast_min_max ? fmin(x, limit) : x < limit ? x : limit;
}

template <class T>
T at_least(T x, T limit) {
  return target::has.fast_min_max ? fmax(x, limit) : x > limit ? x : limit;
}

} // namespace bif::imf
