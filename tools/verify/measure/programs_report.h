// The tables of `bif programs`.
#pragma once

#include "tools/verify/measure/program_counts.h"
#include "tools/verify/measure/programs.h"
#include "tools/verify/measure/table.h"

namespace bif::measure {

struct ProgramResults {
  device::DeviceInfo device;
  Options options;
  std::vector<TimedProgram> timed = {}; ///< None on the interpreter.
  std::optional<xe::Compiler> compiler = {};
  Target gpu_target = Target::intel_gpu;
  std::vector<CountedProgram> counted = {}; ///< With that compiler and that target.

  /// Whether the two sides' outputs agree, wherever they were compared.
  [[nodiscard]] bool agree() const;
};

Report programs_report(const ProgramResults& results);

} // namespace bif::measure
