// The check of the lane-wise floating-point functions: math, half_, native_ and special.
#pragma once

#include "tools/verify/conform/check.h"
#include "tools/verify/conform/math/sample.h"

namespace bif::conform::math {

void check(const catalogue::Function& function, std::span<Row> rows, const Effort& effort);

std::size_t count_parts(const Subject& subject, const Effort& effort);

} // namespace bif::conform::math
