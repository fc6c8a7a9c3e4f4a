// The check of the groups that are judged call by call: integer, relational, memory, common and
// geometric.
#pragma once

#include "tools/conform/check.h"

namespace bif::conform::calls {

Check check;

} // namespace bif::conform::calls
