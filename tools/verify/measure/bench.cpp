#include "tools/verify/measure/bench.h"

#include "tools/core/support/error.h"
#include "tools/device/callee.h"
#include "tools/device/modules.h"
#include "tools/verify/measure/selection.h"

#include <bit>

namespace bif::measure {
namespace {

using catalogue::Overload;
using device::Argument;

/// A scenario's launch, with the arrays that it refers to.
class Workload {
public:
  Workload(const Overload& overload, const Scenario& scenario, bool is_gpu) {
    // A large launch takes milliseconds, and its arrays do not fit the nearer caches.
    const std::size_t large = std::size_t{1} << (is_gpu ? 24 : 21);
    std::size_t lanes = scenario.size == Size::large ? large : 1 << 14;
    if (scenario.shape == Shape::compute) {
      rounds_ = is_gpu ? 512 : 32;
      lanes /= 16;
    }
    const std::size_t width = subject_of(overload).width;
    items_ = lanes / std::bit_ceil(width);
    evaluated_ = static_cast<double>(items_ * width * rounds_);

    arguments_.push_back(Argument::value(rounds_));
    arguments_.push_back(Argument::value(varied_bits));
    for (std::size_t i = 0; i < overload.parameters.size(); ++i) {
      if (overload.parameters[i].pointer) {
        add_output(overload.parameters[i]);
      } else {
        arrays_.push_back(draw_inputs(overload, i, scenario.inputs, Purpose::timing, lanes));
        arguments_.push_back(Argument::input(arrays_.back()));
      }
    }
    add_output(overload.result);
  }
  Workload(const Workload&) = delete;
  Workload& operator=(const Workload&) = delete;

  [[nodiscard]] Launcher launcher(device::Program& program, const std::string& kernel) const {
    return [this, &program, kernel](unsigned repeats) {
      return program.run(
          {.kernel = kernel, .items = items_, .arguments = arguments_, .repeats = repeats});
    };
  }

  [[nodiscard]] Timing for_each_value(const Timing& launch) const {
    return {1e9 * launch.median / evaluated_, launch.spread};
  }

private:
  void add_output(catalogue::Type type) {
    arguments_.push_back(Argument::scratch(items_ * size_of(type)));
  }

  std::uint32_t rounds_ = 1;
  std::size_t items_ = 0;
  double evaluated_ = 0;
  std::vector<std::vector<std::byte>> arrays_;
  std::vector<Argument> arguments_;
};

/// An overload's kernels, built for one variant.
struct Contestant {
  Contestant(device::Device& device, const Overload& timed, device::Variant variant)
      : overload(&timed) {
    variant.options.accuracy = Accuracy::la; // The overload names its own tier.
    const device::Module::Format format = format_for(device.info(), variant);
    program = device.build(make_module(format, bench_source(timed, format), variant));
  }

  const Overload* overload;
  std::unique_ptr<device::Program> program;
};

Comparison compare(const Contestant& ours, const std::optional<Contestant>& driver,
                   const Scenario& scenario, bool is_gpu, unsigned samples) {
  const Workload workload(*ours.overload, scenario, is_gpu);
  const auto launcher = [&](const Contestant& contestant) {
    return workload.launcher(*contestant.program,
                             bench_kernel_name(*contestant.overload, scenario.shape));
  };
  std::vector<Launcher> launchers = {launcher(ours)};
  if (driver) {
    launchers.push_back(launcher(*driver));
  }
  const std::vector<Timing> timings = time_in_turns(launchers, samples);
  return {ours.overload, scenario, workload.for_each_value(timings.front()),
          driver ? std::optional(workload.for_each_value(timings.back())) : std::nullopt};
}

} // namespace

std::vector<Comparison> bench(device::Device& device, std::span<const Overload* const> overloads,
                              const BenchOptions& options) {
  check_sample_count(options.samples);
  const device::Variant our_variant = {options.options};
  const device::Variant driver_variant = {options.options, true};
  std::vector<Comparison> comparisons;
  for (const Overload* overload : overloads) {
    if (!can_run(device.info(), *overload, our_variant)) {
      continue;
    }
    if (options.on_start) {
      options.on_start(*overload);
    }
    const Contestant ours(device, *overload, our_variant);
    std::optional<Contestant> driver;
    if (const Overload* la = find_tier(*overload, Accuracy::la);
        la != nullptr && can_run(device.info(), *la, driver_variant)) {
      try {
        driver.emplace(device, *la, driver_variant);
      } catch (const Error&) {
        if (!options.on_driver_failure) {
          throw;
        }
        options.on_driver_failure(*la);
      }
    }
    for (const Scenario& scenario : options.scenarios) {
      comparisons.push_back(compare(ours, driver, scenario, device.info().is_gpu, options.samples));
    }
  }
  if (comparisons.empty()) {
    throw Error("{}: this device has none of the chosen types", device.info().id);
  }
  return comparisons;
}

} // namespace bif::measure
