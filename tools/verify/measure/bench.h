// Times our builtins beside the driver's own, in the same kernels and on the same inputs.
#pragma once

#include "tools/verify/measure/bench_kernels.h"
#include "tools/verify/measure/inputs.h"
#include "tools/verify/measure/table.h"
#include "tools/verify/measure/timing.h"

#include <functional>

namespace bif::measure {

enum class Size { small, large };

struct Scenario {
  Shape shape;
  Size size;
  Inputs inputs;

  auto operator<=>(const Scenario&) const = default;
};

/// Every combination of the named shapes, sizes and inputs. An empty list names both.
std::vector<Scenario> scenarios(std::span<const std::string> shapes,
                                std::span<const std::string> sizes,
                                std::span<const std::string> inputs);

/// In nanoseconds for each lane of each call.
struct Comparison {
  const catalogue::Overload* overload = nullptr;
  Scenario scenario;
  Timing ours;
  std::optional<Timing> driver; ///< Of the driver's one tier, if it has the function.
};

struct BenchOptions {
  Options options;
  std::vector<Scenario> scenarios;
  unsigned samples = 9;
  std::function<void(const catalogue::Overload&)> on_start = {};
  /// If set, a builtin of the driver's that it cannot build is no error, and only ours is timed.
  std::function<void(const catalogue::Overload&)> on_driver_failure = {};
};

/// Leaves out the overloads whose types the device lacks.
std::vector<Comparison> bench(device::Device& device,
                              std::span<const catalogue::Overload* const> overloads,
                              const BenchOptions& options);

/// A row for each comparison, then the means for each type, width and scenario.
Report bench_report(std::span<const Comparison> comparisons, const device::DeviceInfo& device,
                    const Options& options);

} // namespace bif::measure
