#pragma once

#include "tools/verify/conform/plan.h"

#include <map>

namespace bif::conform {

/// The kernels of some families, built together, since each build has a fixed cost. One thread uses
/// it at a time.
class BuiltFamilies {
public:
  /// A build that fails is a failure of its row, and the others still run.
  BuiltFamilies(std::span<const Family* const> families, device::Executor& executor);

  [[nodiscard]] bool holds(const Family& family) const { return rows_.contains(&family); }

  /// One result for each row of the family.
  [[nodiscard]] std::vector<Result> check(const Family& family, const Effort& effort) const;

private:
  struct Wanted {
    const PlannedRow* planned;
    Row* row;
  };

  void build(std::span<const Wanted> rows, device::Executor& executor);

  std::vector<std::unique_ptr<device::Batch>> batches_;
  std::map<const Family*, std::vector<Row>> rows_;
};

} // namespace bif::conform
