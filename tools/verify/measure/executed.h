// The instructions that a thread executes, as the interpreter counts them.
#pragma once

#include "tools/device/xe/interpreter.h"

namespace bif::measure {

/// In the order of xe::Pipe, and as IGC calls them.
inline constexpr std::array<std::string_view, xe::pipes> pipe_names = {
    "float", "int", "long", "math", "memory", "control"};

/// What a report says of any count of executed instructions.
inline constexpr std::string_view weighting = "a weighted count takes math and memory "
                                              "instructions four times; counts are not times";

/// What a report says in place of them.
std::string size_only_note(std::string_view gpus);

/// A mean over the threads of a launch.
struct Executed {
  std::array<double, xe::pipes> by_pipe = {};

  [[nodiscard]] double total() const;
  /// An instruction of the math unit, a load and a store each count as four.
  [[nodiscard]] double weighted() const;

  bool operator==(const Executed&) const = default;
};

Executed for_each_thread(const xe::Executed& launch);

Executed operator-(Executed counts, const Executed& others);

/// A count as it is reported and saved, without the rounding errors of the sums that made it.
double in_hundredths(double count);

} // namespace bif::measure
