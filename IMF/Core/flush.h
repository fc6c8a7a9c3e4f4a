#pragma once

#include "IMF/Core/bits.h"

namespace bif::imf {

/// x, or a zero if it is a subnormal and the flag asks for flushing. The flag covers half on a GPU.
///
/// A device that flushes may compare a subnormal as zero, yet copy or convert it unflushed. This is
/// for where the two would disagree.
template <class T>
T flushed(T x) {
  const bool applies = flush_denormals() && (target::is_gpu || !__is_same(T, half));
  return applies && fabs(x) < smallest_normal<T> ? copysign(T{0}, x) : x;
}

} // namespace bif::imf
