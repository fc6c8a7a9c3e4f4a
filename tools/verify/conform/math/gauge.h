// A screen for a block of floats, in a form that vectorises. It fails nothing: it only finds the
// lanes that the judge need not see. So it may overstate an error, which costs a call of the judge,
// but never understates one. What passes where no distance applies, it learns by asking the judge.
#pragma once

#include "tools/verify/conform/rules.h"

namespace bif::conform::math {

struct Block {
  const std::uint32_t* got;
  const double* exact;
  std::size_t size;

  /// Whether all lanes are alike, as they are where a function overflows or is undefined.
  [[nodiscard]] bool is_uniform() const;
};

struct Gauge {
  explicit Gauge(const Rules& rules);

  /// For a block with this allowance, whose inputs are all signalling NaNs if its first one is.
  [[nodiscard]] Gauge for_block(const Allowance& allowed, Bits first_input) const;

  /// Writes each lane's error, and returns the largest.
  float measure(Block block, float* errors) const;

  /// Quicker: at least the largest error, and no more if every value is finite and not zero.
  [[nodiscard]] double bound_largest(Block block) const;

  /// The unit is the ULP of a value's binade, kept between these two.
  double lowest_binade = 0x1p-126;
  double highest_binade = 0x1p127;

  // The judge's answers.
  float flush_limit;      ///< Smaller values may come back as zero.
  bool passes_other_zero; ///< Where a zero is due.
  bool measures_zero;     ///< Where a zero is due, a result within the bound of it passes.
  bool ignores_non_finite;
  bool passes_signalling;    ///< Where a NaN is due.
  bool passes_signalling_on; ///< The same, if the argument was a signalling NaN.
};

/// Gauge::measure for an integer result. A NaN in `exact` accepts any.
float measure_integers(Block block, float* errors);

} // namespace bif::conform::math
