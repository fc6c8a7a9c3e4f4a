// The common and geometric functions, as the specification writes them. Wide has the range for any
// square, and enough bits that its own rounding errors are below 1/100 of a double's ULP.
#pragma once

#include "tools/verify/conform/format.h"

#include <array>
#include <span>
#include <string_view>

namespace bif::conform::calls {

/// A call's arguments. A common function sees one lane of each.
struct Operands {
  Format format;
  std::array<std::span<const Wide>, 3> vectors = {};
  std::size_t lane = 0; ///< Of the result.
  bool may_flush = false;
  /// Take any liberty that the specification allows with a tiny intermediate value.
  bool is_lenient = false;

  [[nodiscard]] Wide operator[](std::size_t argument) const { return vectors[argument][lane]; }
};

struct Expectation {
  Wide value = 0;
  Wide unit = 0; ///< What the error is measured in. 0 is the ULP of `value`.
  bool is_defined = true;
  bool has_either_zero = false;
};

struct Formula {
  Expectation (*expect)(const Operands&);
  std::string_view unit = {}; ///< In words, where it is not the ULP.
};

/// Throws if there is none.
const Formula& formula_for(std::string_view name);

} // namespace bif::conform::calls
