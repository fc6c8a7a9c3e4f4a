// Judges all 2^32 inputs of a one-argument float function, a part at a time.
#pragma once

#include "tools/verify/conform/math/scorer.h"

namespace bif::conform::math {

inline constexpr std::size_t sweep_parts = 64;
inline constexpr std::uint64_t sweep_part_size = (std::uint64_t{1} << 32) / sweep_parts;

/// Runs the first kernel of each row on the inputs of `effort.part`.
void sweep(const Subject& subject, std::span<Scorer> scorers, const Effort& effort);

} // namespace bif::conform::math
