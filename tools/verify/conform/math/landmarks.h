// The points of a format, and of a function, near which errors gather.
#pragma once

#include "tools/verify/conform/math/sample.h"

namespace bif::conform::math {

/// Zeros, infinities, NaNs, the ends of the ranges, small integers and halves, in both signs.
std::vector<Bits> special_values(const Format& format);

/// Small integers, the ends of the exponent ranges, and the ends of int.
std::vector<Bits> special_integers(const Format& format);

/// In each binade, the positive values that lie closest to a multiple of pi/2 or of pi/4.
std::vector<Bits> hard_reductions(const Format& format);

/// Where a one-argument function changes kind: its zeros and poles, the ends of its domain, and
/// where it overflows, goes subnormal, vanishes or settles on 1. They are found by bisection.
std::vector<Bits> landmarks(const Subject& subject);

/// The value `steps` places further from zero, or nearer if negative, within the finite range.
Bits step(const Format& format, Bits value, std::int64_t steps);

} // namespace bif::conform::math
