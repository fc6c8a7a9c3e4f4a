#include "BiF/define.h"
#include "IMF/Bessel/modified.h"

namespace bif {

BIF_PRECISE(BIF_UNARY, i0)
BIF_PRECISE(BIF_UNARY, i1)

} // namespace bif
