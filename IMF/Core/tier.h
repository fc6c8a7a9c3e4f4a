#pragma once

namespace bif::imf {

/// How accurate a kernel is, tightest first.
enum class Tier {
  ha,   ///< 1 ULP.
  la,   ///< The default: OpenCL's bound, and at most 4 ULP.
  ep,   ///< Half the bits: 2^12 ULP in float, 2^26 in double.
  half, ///< In float, for an argument that was a half and a result that will be rounded to one.
};

/// A tier that has no constants of its own takes this one's.
constexpr Tier tighter(Tier tier) {
  return static_cast<Tier>(static_cast<int>(tier) - 1);
}

/// Whether rounding errors are negligible beside the tier's bound.
constexpr bool is_coarse(Tier tier) {
  return tier >= Tier::ep;
}

} // namespace bif::imf
