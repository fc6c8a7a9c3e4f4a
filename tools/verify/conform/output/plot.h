// A row's errors against its input, as inline SVG.
#pragma once

#include "tools/verify/conform/result.h"

namespace bif::conform {

/// The horizontal axes that the plots of a page share.
std::string plot_axes();

std::string plot(const Result& result);

} // namespace bif::conform
