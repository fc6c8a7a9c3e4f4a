// What a builtin costs on an Intel GPU, in instructions of Intel's own compiler.
#pragma once

#include "tools/device/executor.h"
#include "tools/measure/ocloc.h"
#include "tools/measure/table.h"

namespace bif::measure {

using Overloads = std::span<const catalogue::Overload* const>;

/// The kernel round each overload. None may use a type that the GPU lacks.
std::vector<Assembly> compile_calls(Overloads overloads, const Gpu& gpu,
                                    const device::Variant& variant, std::size_t kernels_per_run);

/// Counts are those of a kernel with one call, less those of the kernel without it.
struct Cost {
  const catalogue::Overload* overload = nullptr;
  const Gpu* gpu = nullptr;
  bool relaxed = false;
  Counts ours;
  std::optional<Counts> driver; ///< Of the driver's builtin, if it has one and it was asked for.
  std::optional<Counts> la;     ///< Of our default tier, for the other tiers.
  bool same_as_la = false;      ///< Another tier, but the same code.
};

struct CostOptions {
  Options options = {.target = Target::intel_gpu};
  bool with_driver = true;
  std::filesystem::path assembly_folder = {}; ///< If not empty, keeps each kernel's assembly.
};

/// Leaves out the overloads whose types the GPU lacks.
std::vector<Cost> measure_costs(Overloads overloads, const Gpu& gpu, const CostOptions& options);

/// The geometric mean of ep's instructions over la's, where the two differ. Empty if none does.
std::optional<double> ep_share(std::span<const Cost> costs);

/// A row for each cost, then the means for each GPU, type and width.
Report cost_report(std::span<const Cost> costs, const Options& options);

} // namespace bif::measure
