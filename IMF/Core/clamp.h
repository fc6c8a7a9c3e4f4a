// Limits, as selects. Unlike fmin and fmax, they let a NaN in x through.
#pragma once

namespace bif::imf {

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

} // namespace bif::imf
