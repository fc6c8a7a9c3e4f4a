// One lane's input, with what the function should return for it.
#pragma once

#include "tools/core/catalogue/catalogue.h"
#include "tools/verify/conform/math/reference.h"

#include <vector>

namespace bif::conform::math {

using Input = std::array<Bits, 3>;
using Outputs = std::array<Bits, 2>;

/// One function in one type, as a single lane sees it.
struct Subject {
  explicit Subject(const catalogue::Overload& overload);

  References references;
  Format format;
  std::vector<catalogue::Scalar> inputs;
  std::vector<catalogue::Scalar> outputs; ///< The result, then what pointers receive.

  [[nodiscard]] const Reference& reference() const { return *references[0]; }
  [[nodiscard]] bool is_floating(std::size_t input) const {
    return catalogue::is_floating(inputs[input]);
  }
  [[nodiscard]] bool is_unary() const { return inputs.size() == 1 && is_floating(0); }
  /// The first floating-point input, against which errors are plotted.
  [[nodiscard]] std::size_t main_input() const { return inputs.size() > 1 && !is_floating(0); }

  [[nodiscard]] Arguments decode(const Input& input) const;
};

/// Starts from the screens' estimates where they are of use, and asks MPFR on demand.
struct Sample {
  Sample(const Subject& subject, const Input& bits);

  /// Replaces the estimates with MPFR's values.
  void settle(const Subject& subject);
  [[nodiscard]] bool is_settled() const { return doubts[0] == 0; }

  Input input;
  Arguments arguments;
  int bucket;                      ///< In the error profile.
  std::array<Wide, 2> values = {}; ///< For each output.
  std::array<Wide, 2> doubts = {}; ///< Bounds on their errors.
};

} // namespace bif::conform::math
