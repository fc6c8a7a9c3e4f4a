// The specification's table of bounds under -cl-unsafe-math-optimizations, and what our builtins
// promise beyond it. It covers float only. The figures are in codegen/builtins.txt.
#pragma once

#include "tools/verify/conform/math/contract.h"
#include "tools/verify/conform/math/interval.h"

namespace bif::conform::math {

/// Where and how a function's relaxed figures apply. Most functions need only the figures.
struct Relaxed {
  std::string_view name;
  /// May name {absolute}, {limit}, {tiny} and {near_one}.
  std::string_view words = {};
  double limit = unbounded; ///< Of the first argument's magnitude.
  /// Null if the function is defined, within `limit`, wherever its value is finite.
  bool (*domain)(const Arguments&) = nullptr;
  /// The results that the table's formula can give, built from relaxed operations.
  Interval (*formula)(Interval x, Interval y) = nullptr;
  /// Null if one figure and `formula` say it all.
  Allowance (*rule)(const catalogue::RelaxedBound&, const Arguments&) = nullptr;
  /// Where ours is the same instructions as a GPU's own builtin, the results that those can give.
  Arc (*instructions)(const Arguments&, double exact) = nullptr;
  catalogue::RelaxedBound figures = {}; ///< Filled in from the function's row.

  [[nodiscard]] Allowance allowance(const Arguments& arguments, double exact) const;
  /// What qualifies the bound in ULP.
  [[nodiscard]] std::string text() const;
};

/// The specification's entry for a driver's builtin, and the tighter one of the target for ours.
/// The table must list the function.
Relaxed relaxed_entry(const catalogue::Function& function, const device::Variant& variant);

/// The entry of the operation that `native_<name>` stands for, if the table lists it.
std::optional<Relaxed> find_native_entry(std::string_view name, const device::Variant& variant);

} // namespace bif::conform::math
