#include "BiF/define.h"
#include "IMF/Power/pow.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_BINARY, pow)
BIF_RELAXABLE_WITH_TIERS(BIF_BINARY, powr)
BIF_RELAXABLE_WITH_TIERS(BIF_WITH_INTEGER, pown)
BIF_RELAXABLE_WITH_TIERS(BIF_WITH_INTEGER, rootn)

} // namespace bif
