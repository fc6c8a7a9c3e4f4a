#include "BiF/define.h"
#include "IMF/InverseTrig/asin_acos.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, asin)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, asinpi)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, acos)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, acospi)

} // namespace bif
