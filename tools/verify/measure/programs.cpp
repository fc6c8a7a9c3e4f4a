#include "tools/verify/measure/programs.h"

#include "tools/core/support/error.h"
#include "tools/device/modules.h"
#include "tools/device/ptx.h"
#include "tools/link/libbif/link.h"

#include <algorithm>
#include <array>
#include <random>

namespace bif::measure {
namespace {

using device::Module;

std::span<const std::byte> bytes_of(const Module& module) {
  return std::as_bytes(std::span(module.contents));
}

/// Gives a kernel a name that no cache has seen. The length stays, so any format survives it.
std::string rename_at_random(Module& module, const std::string& kernel) {
  std::random_device random;
  std::string name = "K";
  while (name.size() < kernel.size()) {
    name += static_cast<char>('a' + random() % 26);
  }
  for (std::size_t at = module.contents.find(kernel); at != std::string::npos;
       at = module.contents.find(kernel, at + name.size())) {
    module.contents.replace(at, name.size(), name);
  }
  return name;
}

/// A module that the driver has just compiled.
struct Build {
  Build(device::Device& device, Module module, const Example& example)
      : kernel(rename_at_random(module, example.kernel)) {
    Job job = example.job(Scale::small);
    const auto launch = [&] { run(job, *program, kernel); };
    // Some drivers put off most of their work until the first launch.
    seconds = seconds_of([&] { program = device.build(module); });
    const double first = seconds_of(launch);
    seconds += std::max(0.0, first - seconds_of(launch));
  }

  std::string kernel;
  std::unique_ptr<device::Program> program;
  double seconds = 0;
};

Module our_module(const device::DeviceInfo& device, const Example& example,
                  const Options& options) {
  const Module::Format format = format_for(device, {options});
  return format == Module::Format::ptx
             ? Module{format, make_ptx(example.source, options, device::Calls::by_name)}
             : make_module(format, example.source, {options});
}

Module driver_module(const device::DeviceInfo& device, const Example& example,
                     const Options& options) {
  return make_module(device.takes_spirv ? Module::Format::spirv : Module::Format::source,
                     example.source, {options, true});
}

bool can_build(device::Device& device, const Module& module) {
  try {
    return device.build(module) != nullptr;
  } catch (const Error&) {
    return false;
  }
}

/// The sides take turns. The first round is not counted, since it may load the driver's compiler.
std::vector<Build> build_both(device::Device& device, const std::array<Module, 2>& modules,
                              const Example& example, unsigned count) {
  std::array<std::vector<double>, 2> samples;
  std::vector<Build> builds;
  for (unsigned round = 0; round <= count; ++round) {
    builds.clear();
    for (std::size_t side = 0; side < modules.size(); ++side) {
      samples.at(side).push_back(builds.emplace_back(device, modules.at(side), example).seconds);
    }
  }
  for (std::size_t side = 0; side < modules.size(); ++side) {
    builds[side].seconds = summarise({samples.at(side).begin() + 1, samples.at(side).end()}).median;
  }
  return builds;
}

Scale scale_for(const device::DeviceInfo& device, bool is_large) {
  if (!is_large) {
    return Scale::small;
  }
  return device.is_gpu ? Scale::large_for_gpu : Scale::large_for_cpu;
}

} // namespace

TimedProgram time_program(device::Device& device, const Example& example,
                          const ProgramOptions& options) {
  check_sample_count(options.samples);
  check_sample_count(options.builds);
  const Options& variant = options.options;
  TimedProgram result;
  result.name = example.name;

  // Intel's CPU runtime cannot build its own double exp and log when relaxed.
  result.driver_refused_relaxed =
      variant.relaxed && !can_build(device, driver_module(device.info(), example, variant));
  Options theirs = variant;
  theirs.relaxed &= !result.driver_refused_relaxed;
  const std::array modules = {our_module(device.info(), example, variant),
                              driver_module(device.info(), example, theirs)};

  const std::vector<Build> builds = build_both(device, modules, example, options.builds);
  std::vector<Job> jobs(2, example.job(scale_for(device.info(), options.is_large)));
  const auto launcher = [&](std::size_t side) -> Launcher {
    return [&, side](unsigned repeats) {
      return run(jobs[side], *builds[side].program, builds[side].kernel, repeats);
    };
  };
  const std::vector<Timing> runs =
      time_in_turns(std::array{launcher(0), launcher(1)}, options.samples);
  result.items = jobs[0].items;
  result.ours = {modules[0].format, builds[0].seconds, runs[0]};
  result.driver = {modules[1].format, builds[1].seconds, runs[1]};
  result.check = check_outputs(jobs[0], jobs[1], example, variant);
  if (modules[0].format == Module::Format::spirv) {
    const Module unlinked = make_module(Module::Format::spirv, example.source, {variant, true});
    result.link = median_seconds(options.builds, [&] { link(bytes_of(unlinked), variant); });
    result.check.primitives = driver_builtins(bytes_of(modules[0]));
  }
  return result;
}

} // namespace bif::measure
