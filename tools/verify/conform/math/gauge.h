// The judge's rules for a block of floats, in a form that vectorises. It may overstate an error,
// which then costs a call of the judge, but never understates one.
#pragma once

#include "tools/verify/conform/math/contract.h"

namespace bif::conform::math {

struct Block {
  const std::uint32_t* got;
  const double* exact;
  std::size_t size;

  /// Whether all lanes are alike, as they are where a function overflows or is undefined.
  [[nodiscard]] bool is_uniform() const;
};

struct Gauge {
  Gauge(const Contract& contract, const Allowance& allowed);

  /// Writes each lane's error, and returns the largest.
  float measure(Block block, float* errors) const;

  /// Quicker: at least the largest error, and no more if every value is finite and not zero.
  [[nodiscard]] double bound_largest(Block block) const;

  double lowest_binade; ///< The unit is the ULP of a value's binade, kept between these two.
  double highest_binade;
  float flush_below; ///< Smaller values may come back as zero.
  Liberties liberties;
  std::uint32_t unwritten;
};

/// Gauge::measure for an integer result. A NaN in `exact` accepts any.
float measure_integers(Block block, float* errors);

} // namespace bif::conform::math
