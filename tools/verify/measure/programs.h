// Whole programs with our builtins and with the driver's: how long they take to build and to run.
#pragma once

#include "tools/verify/measure/check.h"
#include "tools/verify/measure/timing.h"

#include <optional>

namespace bif::measure {

/// A program's figures with one side's builtins. Times are medians, in seconds.
struct Side {
  device::Module::Format format = device::Module::Format::spirv; ///< What the driver was given.
  double compile = 0;
  Timing run;
};

struct TimedProgram {
  std::string name;
  std::size_t items = 0;
  Side ours;
  Side driver;
  bool driver_refused_relaxed = false; ///< So its side was built precise.
  std::optional<double> link;          ///< Clang links PTX, so that has no time of its own.
  Check check;
};

struct ProgramOptions {
  Options options;
  bool is_large = true;
  unsigned samples = 9;
  unsigned builds = 3;
};

/// Throws if our side would leave anything but a primitive to the driver.
TimedProgram time_program(device::Device& device, const Example& example,
                          const ProgramOptions& options);

} // namespace bif::measure
