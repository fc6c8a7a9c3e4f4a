// Whole programs through Intel's GPU compiler, and through the interpreter of its code.
#pragma once

#include "tools/device/executor.h"
#include "tools/verify/measure/check.h"
#include "tools/verify/measure/executed.h"
#include "tools/verify/measure/listing.h"

#include <optional>

namespace bif::measure {

/// A program's figures with one side's builtins.
struct CountedSide {
  CodeSize size;
  double compile = 0;                    ///< The median, in seconds.
  std::optional<Executed> executed = {}; ///< On the small job, if the interpreter runs the code.
};

struct CountedProgram {
  std::string name;
  CountedSide ours = {};
  CountedSide driver = {};
  std::optional<Check> check = {}; ///< Of the outputs on the interpreter.
};

/// Compiles each side `builds` times. The GPU must have the program's types.
CountedProgram count_program(const xe::Compiler& compiler, const Example& example,
                             const Options& options, unsigned builds);

} // namespace bif::measure
