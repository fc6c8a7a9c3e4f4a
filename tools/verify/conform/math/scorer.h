// Keeps one row's score. A result is judged against the screen first, and against MPFR if it is
// near the bound, or may be the worst so far.
#pragma once

#include "tools/verify/conform/math/judge.h"
#include "tools/verify/conform/math/lanes.h"
#include "tools/verify/conform/profile.h"

namespace bif::conform::math {

/// One run of one kernel.
struct Attempt {
  const Lanes& lanes;
  const Kernel& kernel;
  const device::ErrorModel& model;
};

class Scorer {
public:
  Scorer(const catalogue::Function& function, const Subject& subject, Row& row,
         const Effort& effort);

  [[nodiscard]] Row& row() const { return row_; }
  [[nodiscard]] const Contract& contract() const { return contract_; }

  /// Judges one lane, whose input is that of `sample`.
  void score(Sample& sample, const Attempt& attempt, std::size_t lane);

  /// Adds an error to the profile alone.
  void plot(int bucket, double error, const Allowance& allowed);

  /// The largest error of a kind so far.
  [[nodiscard]] double worst(Allowance::Kind kind) const;

  /// The input whose error took the largest share of its bound, if any had an error.
  [[nodiscard]] const std::optional<Input>& hardest() const { return hardest_; }

  /// Writes the profile to the row.
  void finish();

private:
  [[nodiscard]] bool needs_mpfr(const Verdict& verdict) const;
  [[nodiscard]] Call describe(const Attempt& attempt, std::size_t lane,
                              const Verdict& verdict) const;

  const Subject& subject_;
  Row& row_;
  Contract contract_;
  std::optional<Input> hardest_;
  double hardest_share_ = 0;
  std::array<float, std::size_t{4} * profile_centre> profile_; ///< Negative where nothing fell.
};

} // namespace bif::conform::math
