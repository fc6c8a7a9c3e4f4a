// Functions that compare their arguments. Each works in the arguments' own type, half included.
#pragma once

#include "IMF/Core/bits.h"

namespace bif::imf {

template <class T>
constexpr Bits<T> sign_of_bits = Bits<T>{1} << (8 * sizeof(T) - 1);

template <class T>
T fdim(T x, T y) {
  return x <= y ? T{0} : static_cast<T>(x - y);
}

template <class T>
T maxmag(T x, T y) {
  const T otherwise = fabs(y) > fabs(x) ? y : fmax(x, y);
  return fabs(x) > fabs(y) ? x : otherwise;
}

template <class T>
T minmag(T x, T y) {
  const T otherwise = fabs(y) < fabs(x) ? y : fmin(x, y);
  return fabs(x) < fabs(y) ? x : otherwise;
}

/// Neighbours of one sign have neighbouring bit patterns. A zero starts on the side of y.
template <class T>
T nextafter(T x, T y) {
  const Bits<T> start = x == 0 ? to_bits(y) & sign_of_bits<T> : to_bits(x);
  const bool shrinks = from_bits<T>(to_bits(y) ^ (start & sign_of_bits<T>)) < fabs(x);
  const T neighbour = from_bits<T>(shrinks ? start - 1 : start + 1);
  return __builtin_isunordered(x, y) ? quiet_nan<T> : x == y ? y : neighbour;
}

} // namespace bif::imf
