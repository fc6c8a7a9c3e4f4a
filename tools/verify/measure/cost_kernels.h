// The kernels whose code size is counted. Each work-item makes one call.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <string>

namespace bif::measure {

/// Loads the arguments, calls the overload and stores the results.
std::string cost_kernel(const catalogue::Overload& overload, std::string_view name);

/// The same loads and stores, without the call. Overloads of one signature get the same text.
std::string baseline_kernel(const catalogue::Overload& overload, std::string_view name);

/// The instructions that the baseline lacks although they are not the call's: it uses only its
/// first argument, so it does not wait for the loads of the others.
int baseline_shortfall(const catalogue::Overload& overload);

} // namespace bif::measure
