// The chart of the performance page: the driver's figure over ours, for each function and type.
#pragma once

#include "tools/core/catalogue/types.h"

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace bif::measure {

inline constexpr const auto& charted_types = catalogue::floating_types;

struct Panel {
  std::string title;
  std::string device; ///< Or, for a count of instructions, the compiler.
  std::string variant;
  /// For each of charted_types, by function. Each is finite and positive.
  std::array<std::map<std::string, double>, charted_types.size()> ratios = {};
};

/// The panels of a report in any version of its format. Errors name `source`.
///
/// `bif cost` gives one for each GPU, and `bif bench` one for the large compute kernel, each with
/// the scalar `la` rows on ordinary inputs. `bif programs` gives one of instructions and one of
/// times. Instructions are those executed if the report has them, and otherwise static counts.
std::vector<Panel> read_panels(std::string_view json, std::string_view source);

/// An SVG with the panels side by side, on one scale.
std::string draw_chart(std::span<const Panel> panels);

} // namespace bif::measure
