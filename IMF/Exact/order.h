// Functions that compare their arguments. Each works in the arguments' own type, half included, and
// is exact, but for the one correct rounding in fdim.
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/flush.h"

namespace bif::imf {

template <class T>
constexpr Bits<T> sign_of_bits = Bits<T>{1} << (total_bits<T> - 1);

template <class T>
Bits<T> magnitude_bits(T x) {
  return to_bits(x) & ~sign_of_bits<T>;
}

template <class T>
T fdim(T x, T y) {
  return x <= y ? T{0} : static_cast<T>(x - y);
}

template <class T>
T maximum(T x, T y) {
  return flushed_extreme(fmax(x, y));
}

template <class T>
T minimum(T x, T y) {
  return flushed_extreme(fmin(x, y));
}

template <class T>
T maxmag(T x, T y) {
  const T otherwise = fabs(y) > fabs(x) ? y : maximum(x, y);
  return fabs(x) > fabs(y) ? x : otherwise;
}

template <class T>
T minmag(T x, T y) {
  const T otherwise = fabs(y) < fabs(x) ? y : minimum(x, y);
  return fabs(x) < fabs(y) ? x : otherwise;
}

/// Neighbours of one sign have neighbouring bit patterns. A zero starts on the side of y. Only bits
/// are compared, since a device that flushes would take any two subnormals for equal.
template <class T>
T nextafter(T x, T y) {
  using Signed = __make_signed(Bits<T>);
  const Bits<T> start = magnitude_bits(x) == 0 ? to_bits(y) & sign_of_bits<T> : to_bits(x);
  const auto goal = static_cast<Signed>(to_bits(y) ^ (start & sign_of_bits<T>));
  const auto here = static_cast<Signed>(magnitude_bits(x));
  const T neighbour = from_bits<T>(start + (goal > here ? 1 : 0) - (goal < here ? 1 : 0));
  const bool has_nan = max(magnitude_bits(x), magnitude_bits(y)) > to_bits(infinity<T>);
  return has_nan ? quiet_nan<T> : neighbour;
}

} // namespace bif::imf
