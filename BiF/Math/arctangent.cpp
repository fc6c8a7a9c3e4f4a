#include "BiF/define.h"
#include "IMF/InverseTrig/atan.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, atan)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, atanpi)
BIF_RELAXABLE_WITH_TIERS(BIF_BINARY, atan2)
BIF_RELAXABLE_WITH_TIERS(BIF_BINARY, atan2pi)

} // namespace bif
