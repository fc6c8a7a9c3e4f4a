#include "BiF/define.h"
#include "IMF/Power/cbrt.h"
#include "IMF/Power/hypot.h"

namespace bif {

BIF_PRECISE(BIF_UNARY, rcbrt)
BIF_PRECISE(BIF_BINARY, rhypot)

} // namespace bif
