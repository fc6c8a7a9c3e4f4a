// A device that flushes may compare a subnormal as zero, yet copy or convert it unflushed. It does
// so whenever its driver is told to, with or without our flag. These are for where the two would
// disagree.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/clamp.h"

namespace bif::imf {

/// x, or a zero if it is a subnormal and the device flushes. It adds to x a trace of itself, too
/// little to change it. That is arithmetic, so it flushes, and no compiler removes it.
template <class T>
T flushed(T x) {
  constexpr T trace = two_to_the<T>(max(1 - bias<T>, -60));
  return fma(x, trace, x);
}

/// The same for the lesser or greater of two numbers. The target's own instruction may flush it.
template <class T>
T flushed_extreme(T x) {
  return !target::has.flushing_min_max || flush_denormals() ? flushed(x) : x;
}

/// A compiler would compare a widened half with 0 as a half, in which type it may be subnormal.
/// Only 0 is below this in the narrow range, and a comparison with it stays in float.
constexpr float below_narrow_range = 0x1p-30f;

template <Tier tier, class T>
bool is_zero(T x) {
  return has_narrow_range<tier> ? fabs(x) < below_narrow_range : x == 0;
}

template <Tier tier, class T>
bool is_below_zero(T x) {
  return x < (has_narrow_range<tier> ? -below_narrow_range : 0);
}

} // namespace bif::imf
