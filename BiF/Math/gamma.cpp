#include "BiF/define.h"
#include "IMF/Gamma/lgamma.h"
#include "IMF/Gamma/tgamma.h"

namespace bif {

BIF_PRECISE(BIF_UNARY, lgamma)
BIF_PRECISE(BIF_INTEGER_SECOND, lgamma_r)
BIF_PRECISE(BIF_UNARY, tgamma)

} // namespace bif
