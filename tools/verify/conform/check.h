// How a group of builtins plugs into the conformance run. The run selects, skips, builds and
// reports; a check makes inputs, calls the kernels and judges what comes back.
#pragma once

#include "tools/core/build_options.h"
#include "tools/verify/conform/result.h"

#include <span>

namespace bif::conform {

/// One overload, built and ready to run.
struct Kernel {
  const catalogue::Overload* overload = nullptr;
  device::Batch* batch = nullptr;
  std::size_t index = 0;

  void run(std::size_t calls, std::span<const std::span<std::byte>> arrays,
           std::span<std::byte> result) const {
    batch->run(index, calls, arrays, result);
  }
};

/// A row of the report, with the kernels that it covers.
struct Row {
  /// The run fills in what identifies it, the widths, and the catalogue's bound or `--max-ulp`.
  Result result;
  bool is_modelled = false; ///< It runs under the error model.
  /// What the variant and the driver's options allow. A device that flushes this type adds `flush`.
  Liberties liberties = {};
  std::vector<Kernel> kernels; ///< The selected overloads, in the catalogue's order.
};

struct Effort {
  std::uint64_t seed = 1;
  std::size_t samples = 4096;             ///< Random inputs, on top of a check's fixed ones.
  std::optional<double> max_ulp;          ///< Replaces every bound in ULP.
  bool exhaustive = false;                ///< Try every input, where that can be done.
  std::vector<device::ErrorModel> models; ///< The host's settings. By default, a choice of them.
  std::size_t part = 0;                   ///< Which of the check's parts to run; see count_parts.
  /// For `bif eval`: judge this call alone. There is then one row, with one kernel.
  std::vector<std::string> arguments;
};

/// Checks one function in one type. Rows differ in tier and variant, so they can share references.
/// Checks of different functions may run at the same time.
void check(const catalogue::Function& function, std::span<Row> rows, const Effort& effort);

/// Whether tools/verify/conform/math judges it, lane by lane. tools/verify/conform/calls judges the
/// others.
bool is_lane_wise(const catalogue::Function& function);

/// Into how many parts the check of an overload splits, to be run in any order or on any machine.
std::size_t count_parts(const catalogue::Overload& overload, const Effort& effort);

} // namespace bif::conform
