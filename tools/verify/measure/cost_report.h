// The tables of `bif cost`.
#pragma once

#include "tools/verify/measure/cost.h"
#include "tools/verify/measure/table.h"

namespace bif::measure {

/// The geometric mean of the instructions that ep executes over la's, on ordinary inputs, where the
/// code of the two differs. Empty if there is no such pair.
std::optional<double> ep_share(std::span<const Cost> costs);

/// Rows of executed instructions, rows of code sizes, then the means for each GPU, type and width.
/// `compiler` is its version.
Report cost_report(std::span<const Cost> costs, const CostOptions& options,
                   std::string_view compiler);

} // namespace bif::measure
