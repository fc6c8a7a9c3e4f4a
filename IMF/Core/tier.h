// A tier says how much a kernel must achieve: a precision, over a range. Kernels ask through the
// predicates at the end of this file, so a new tier is an enumerator and its line in describe().
#pragma once

namespace bif::imf {

/// How close a result must be, tightest first.
enum class Precision {
  one_ulp,
  few_ulp,       ///< OpenCL's bound, and at most 4 ULP.
  half_the_bits, ///< 2^12 ULP in float, 2^26 in double.
  eleven_bits,   ///< In float only: about an ULP of a half.
};

/// Where arguments and results lie, widest first.
enum class Range {
  whole,  ///< Every number of the type that the kernel computes in.
  normal, ///< The same, but subnormals may count as 0.
  narrow, ///< In float only: a half's range, 2^-24 to 2^16. No step comes near float's limits.
};

enum class Tier {
  ha,
  la, ///< The default.
  ep,
  rough,        ///< For relaxed builtins whose bound is 8192 ULP.
  rough_narrow, ///< For relaxed builtins that promise only a limited domain.
  half,         ///< For arguments that were halves, and a result that will be rounded to one.
};

struct TierDescription {
  Precision precision;
  Range range;
  /// Whose constants serve where the Sollya scripts make none for this tier. It must be at least
  /// as precise, over at least this range. The tightest tier names itself.
  Tier tighter;
  /// If the arguments were widened from a shorter type, how many significant bits that has.
  int stored_bits = 0;
};

constexpr TierDescription describe(Tier tier) {
  // clang-format off
  switch (tier) {
  case Tier::ha:           return {Precision::one_ulp,       Range::whole,  Tier::ha};
  case Tier::la:           return {Precision::few_ulp,       Range::whole,  Tier::ha};
  case Tier::ep:           return {Precision::half_the_bits, Range::whole,  Tier::la};
  case Tier::rough:        return {Precision::eleven_bits,   Range::normal, Tier::ep};
  case Tier::rough_narrow: return {Precision::eleven_bits,   Range::narrow, Tier::rough};
  case Tier::half:         return {Precision::eleven_bits,   Range::narrow, Tier::rough_narrow, 11};
  }
  // clang-format on
  __builtin_unreachable();
}

constexpr Tier tighter(Tier tier) {
  return describe(tier).tighter;
}

// What kernels ask about precision. They are variables, so that no call is left to optimise away.

/// Whether only the last rounding may be large, so that the steps before it carry two words.
template <Tier tier>
constexpr bool is_fine = describe(tier).precision <= Precision::one_ulp;

/// Whether rounding errors are negligible beside the bound.
template <Tier tier>
constexpr bool is_coarse = describe(tier).precision >= Precision::half_the_bits;

/// Whether the bound is a few ULP: neither fine nor coarse.
template <Tier tier>
constexpr bool is_medium = !is_fine<tier> && !is_coarse<tier>;

/// Whether 11 bits are enough. Such a tier is also coarse.
template <Tier tier>
constexpr bool is_rough = describe(tier).precision >= Precision::eleven_bits;

template <Tier tier>
constexpr int stored_bits = describe(tier).stored_bits;

// What kernels ask about range.

/// Whether the ends of the range count: subnormals, and the very point of overflow.
template <Tier tier>
constexpr bool has_whole_range = describe(tier).range == Range::whole;

/// Whether nothing is so large or so small that it needs scaling.
template <Tier tier>
constexpr bool has_narrow_range = describe(tier).range == Range::narrow;

} // namespace bif::imf
