// Decides whether one lane's results conform, by the rules of the OpenCL SPIR-V environment.
#pragma once

#include "tools/verify/conform/math/contract.h"
#include "tools/verify/conform/math/sample.h"

namespace bif::conform::math {

struct Verdict {
  double error = 0; ///< In the allowance's unit.
  double doubt = 0; ///< How far off `error` may be, if the sample is not settled.
  Allowance allowed = {};
  const char* fault = nullptr; ///< Null if the results conform.

  [[nodiscard]] bool fails() const { return fault != nullptr; }
  [[nodiscard]] bool is_worse_than(const Verdict& other) const {
    return fails() == other.fails() ? error > other.error : fails();
  }
};

/// What outputs are filled with before a call: a signalling NaN that no function produces.
Bits poison(catalogue::Scalar type);

Verdict judge(const Subject& subject, const Contract& contract, const Sample& sample,
              const Outputs& got);

} // namespace bif::conform::math
