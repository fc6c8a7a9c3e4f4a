// When a kernel may take the target's exp2 and log2 instructions as they are.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/tier.h"

namespace bif::imf {

template <Tier tier, class T>
constexpr bool takes_instructions =
    target::has.approximate_instructions && is_float<T> && is_coarse<tier>;

/// The tier for a relaxed bound of 8192 ULP, which is 11 bits. With the instructions the rough
/// kernels meet it, as far as the specification's derived forms stay in range.
constexpr Tier relaxed_tier = target::has.approximate_instructions ? Tier::rough : Tier::ep;

/// Where a result is near 0, the instructions' errors are absolute. Below these limits x itself is
/// closer, to a function that starts x + x^2 / 2 or x + x^3 / 3, with either sign.
constexpr float square_term_limit = 0x1.8p-11f;
constexpr float cube_term_limit = 0x1p-6f;

} // namespace bif::imf
