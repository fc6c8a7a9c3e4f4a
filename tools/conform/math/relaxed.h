// The specification's table of bounds under -cl-unsafe-math-optimizations. It covers float only.
#pragma once

#include "tools/conform/math/contract.h"
#include "tools/conform/math/interval.h"

namespace bif::conform::math {

struct Relaxed {
  std::string_view name;
  double bound; ///< In ULP. 0 if the bound is absolute everywhere.
  std::string_view words = {};
  /// Null if the function is defined wherever its value is finite.
  bool (*domain)(const Arguments&) = nullptr;
  /// The results that the table's formula can give, built from relaxed operations.
  Interval (*formula)(Interval x, Interval y) = nullptr;
  /// Null if `bound` and `formula` say it all.
  Allowance (*rule)(const Arguments&) = nullptr;

  [[nodiscard]] Allowance allowance(const Arguments& arguments, double exact) const;
};

/// Null if the table does not list the function. `generic sin`, `generic cos` and `generic sincos`
/// are the wider promises of our generic target.
const Relaxed* find_relaxed(std::string_view name);

} // namespace bif::conform::math
