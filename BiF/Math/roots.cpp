#include "BiF/define.h"
#include "IMF/Power/cbrt.h"
#include "IMF/Power/hypot.h"
#include "IMF/Power/rsqrt.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, cbrt)
BIF_PRECISE(BIF_UNARY, rsqrt)
BIF_PRECISE(BIF_BINARY, hypot)
BIF_TIERS(BIF_BINARY, hypot)

} // namespace bif
