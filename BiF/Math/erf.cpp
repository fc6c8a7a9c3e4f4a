#include "IMF/Erf/erf.h"
#include "BiF/define.h"
#include "IMF/Erf/erfc.h"

namespace bif {

BIF_PRECISE(BIF_UNARY, erf)
BIF_TIERS(BIF_UNARY, erf)
BIF_PRECISE(BIF_UNARY, erfc)
BIF_TIERS(BIF_UNARY, erfc)

} // namespace bif
