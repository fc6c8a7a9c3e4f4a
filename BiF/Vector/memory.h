// Loads and stores. Halves in memory are moved as 16-bit words, so that a device needs no half
// arithmetic for them. Each template's first argument is the builtin's result type.
#pragma once

#include "BiF/Vector/vector.h"

extern "C" {
float __bif_half_to_float(bif::u16 bits);
bif::u16 __bif_float_to_half(float x, int mode);
bif::u16 __bif_double_to_half(double x, int mode);
}

namespace bif::vector {

/// SPIR-V's number for the default rounding mode.
constexpr int to_nearest_even = 0;

inline u16 to_half(float x, int mode) {
  return __bif_float_to_half(x, mode);
}
inline u16 to_half(double x, int mode) {
  return __bif_double_to_half(x, mode);
}

/// The aligned forms give three lanes the room of four.
template <class V>
constexpr int aligned_stride = width<V> == 3 ? 4 : width<V>;

/// Elements are moved one by one, which needs only their own alignment.
template <class V, class Pointer>
V load(Pointer p) {
  return generate<V>([&](int i) { return p[i]; });
}

template <class V, class Pointer>
void store(V data, Pointer p) {
  unroll<width<V>>([&](int i) { p[i] = lane(data, i); });
}

/// The pointer as one to a whole vector, in the same address space.
// clang-format off
template <class V> V* whole(const u16* p)                           { return (V*)p; }
template <class V> BIF_GLOBAL V* whole(const BIF_GLOBAL u16* p)     { return (BIF_GLOBAL V*)p; }
template <class V> BIF_CONSTANT V* whole(const BIF_CONSTANT u16* p) { return (BIF_CONSTANT V*)p; }
template <class V> BIF_LOCAL V* whole(const BIF_LOCAL u16* p)       { return (BIF_LOCAL V*)p; }
#ifndef __NVPTX__
template <class V> BIF_GENERIC V* whole(const BIF_GENERIC u16* p)   { return (BIF_GENERIC V*)p; }
#endif
// clang-format on

template <class V>
using Halves = Vector<u16, width<V>>;

template <class V>
V widen(Halves<V> halves) {
  return generate<V>([&](int i) { return __bif_half_to_float(lane(halves, i)); });
}

template <class V>
Halves<V> narrow(V data, int mode) {
  return generate<Halves<V>>([&](int i) { return to_half(lane(data, i), mode); });
}

template <class V, class Size, class Pointer>
V vloadn(Size offset, Pointer p, int /*n*/) {
  return load<V>(p + offset * width<V>);
}

template <class, class V, class Size, class Pointer>
void vstoren(V data, Size offset, Pointer p) {
  store(data, p + offset * width<V>);
}

template <class V, class Size, class Pointer>
V vload_half(Size offset, Pointer p) {
  return widen<V>(load<Halves<V>>(p + offset * width<V>));
}

template <class V, class Size, class Pointer>
V vload_halfn(Size offset, Pointer p, int /*n*/) {
  return vload_half<V>(offset, p);
}

template <class V, class Size, class Pointer>
V vloada_halfn(Size offset, Pointer p, int /*n*/) {
  p += offset * aligned_stride<V>;
  return widen<V>(width<V> == 3 ? load<Halves<V>>(p) : *whole<Halves<V>>(p));
}

/// Also vstore_half_r, vstore_halfn and vstore_halfn_r.
template <class, class V, class Size, class Pointer>
void vstore_half(V data, Size offset, Pointer p, int mode = to_nearest_even) {
  store(narrow(data, mode), p + offset * width<V>);
}

/// Also vstorea_halfn_r.
template <class, class V, class Size, class Pointer>
void vstorea_halfn(V data, Size offset, Pointer p, int mode = to_nearest_even) {
  p += offset * aligned_stride<V>;
  if constexpr (width<V> == 3) {
    store(narrow(data, mode), p);
  } else {
    *whole<Halves<V>>(p) = narrow(data, mode);
  }
}

/// A hint, which changes no result, and which no portable instruction can pass on.
template <class, class Pointer, class Size>
void prefetch(Pointer /*p*/, Size /*count*/) {}

} // namespace bif::vector
