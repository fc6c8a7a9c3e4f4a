// A device that flushes may compare a subnormal as zero, yet copy or convert it unflushed. It does
// so whenever its driver is told to, with or without our flag. These are for where the two would
// disagree.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/tier.h"

namespace bif::imf {

/// x, or a zero if it is a subnormal and the device flushes. It adds to x what is too little to
/// change it, which no compiler removes.
template <class T>
T flushed(T x) {
  return fma(x, static_cast<T>(__is_same(T, half) ? 0x1p-14 : 0x1p-60), x);
}

/// The same for the lesser or greater of two numbers. An Intel GPU's own instruction flushes it.
template <class T>
T flushed_extreme(T x) {
  return !target::has.flushing_min_max || flush_denormals() ? flushed(x) : x;
}

/// A compiler would compare a widened half with 0 as a half, in which type it may be subnormal. No
/// half is this small, so a comparison with it stays in float.
constexpr float below_every_half = 0x1p-30f;

template <Tier tier, class T>
bool is_zero(T x) {
  return tier == Tier::half ? fabs(x) < below_every_half : x == 0;
}

template <Tier tier, class T>
bool is_below_zero(T x) {
  return x < (tier == Tier::half ? -below_every_half : 0);
}

} // namespace bif::imf
