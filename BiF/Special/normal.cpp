// The error function's relatives, and the normal distribution.

#include "BiF/define.h"
#include "IMF/Erf/erfc.h"
#include "IMF/Erf/inverse.h"

namespace bif {

BIF_PRECISE(BIF_UNARY, erfcx)
BIF_PRECISE(BIF_UNARY, erfinv)
BIF_PRECISE(BIF_UNARY, erfcinv)
BIF_PRECISE(BIF_UNARY, cdfnorm)
BIF_PRECISE(BIF_UNARY, cdfnorminv)

} // namespace bif
