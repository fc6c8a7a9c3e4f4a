#include "BiF/define.h"
#include "IMF/Trig/sinpi.h"
#include "IMF/Trig/tan.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, sinpi)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, cospi)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, tanpi)

BIF_PRECISE(BIF_TWO_RESULTS, sincospi)
BIF_TIERS(BIF_TWO_RESULTS, sincospi)

} // namespace bif
