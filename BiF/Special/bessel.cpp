#include "IMF/Bessel/bessel.h"

#include "BiF/define.h"

namespace bif {

BIF_PRECISE(BIF_UNARY, j0)
BIF_PRECISE(BIF_UNARY, j1)
BIF_PRECISE(BIF_UNARY, y0)
BIF_PRECISE(BIF_UNARY, y1)

} // namespace bif
