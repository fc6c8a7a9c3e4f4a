// The check of the groups that are judged call by call: integer, relational, memory, common and
// geometric.
#pragma once

#include "tools/verify/conform/check.h"

namespace bif::conform::calls {

void check(const catalogue::Function& function, std::span<Row> rows, const Effort& effort);

} // namespace bif::conform::calls
