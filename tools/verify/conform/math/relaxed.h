// The specification's table of bounds under -cl-unsafe-math-optimizations, and what our builtins
// promise beyond it. It covers float only.
#pragma once

#include "tools/verify/conform/math/contract.h"
#include "tools/verify/conform/math/interval.h"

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
  /// Where ours is the same instructions as a GPU's own builtin, the results that those can give.
  Arc (*instructions)(const Arguments&, double exact) = nullptr;

  [[nodiscard]] Allowance allowance(const Arguments& arguments, double exact) const;
};

/// The specification's entry for a driver's builtin, and the tighter one of the target for ours.
/// Nothing if the table does not list the function.
std::optional<Relaxed> find_relaxed(std::string_view name, const device::Variant& variant);

} // namespace bif::conform::math
