// The conformance run: builds the kernels of each unit of work, and hands them to their check.
#pragma once

#include "tools/verify/conform/plan.h"
#include "tools/verify/conform/report.h"

#include <functional>

namespace bif::conform {

class Run {
public:
  /// Throws if the request selects nothing.
  Run(const Request& request, device::Executor& executor, Shard shard = {});

  /// Runs `plan` in place of the request's own, from which it may have left overloads out.
  Run(const Request& request, std::vector<Family> plan, device::Executor& executor,
      Shard shard = {});

  /// Holds nothing at first. Replace it with a stored one to resume.
  Report& report() { return report_; }

  /// The units of this shard.
  [[nodiscard]] std::size_t size() const;

  /// Does the units that the report lacks, on all processors. `after_unit` is called by one thread
  /// at a time, while the report stands still.
  void complete(const std::function<void()>& after_unit = {});

private:
  struct Unit {
    std::size_t family;
    std::size_t part;
    std::size_t first_row; ///< In the report.
  };

  /// The units that are left, in groups whose kernels are built together.
  [[nodiscard]] std::vector<std::vector<std::size_t>> pending_jobs() const;

  Effort effort_;
  device::Executor& executor_;
  std::vector<Family> plan_;
  std::vector<Unit> units_;
  Report report_;
};

/// Judges the one call in `effort.arguments`.
Result evaluate(const catalogue::Overload& overload, const device::Variant& variant,
                device::Executor& executor, const Effort& effort);

} // namespace bif::conform
