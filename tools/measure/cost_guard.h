// A saved table of instruction counts, and the check that none has risen.
#pragma once

#include "tools/measure/cost.h"

namespace bif::measure {

/// Our scalar floating-point builtins that are not primitives: every type and tier on pvc, float
/// on acm-g10, and relaxed float on pvc. `functions` narrows them.
std::vector<Cost> guarded_costs(const std::vector<std::string>& functions = {"all"});

/// Tab-separated, with a header line.
std::string saved_table(std::span<const Cost> costs);

/// A line for each cost that is above the saved one or has none. Throws if the table is malformed.
std::vector<std::string> rises(std::span<const Cost> costs, const std::filesystem::path& saved);

} // namespace bif::measure
