#include "BiF/define.h"
#include "IMF/Hyperbolic/inverse.h"
#include "IMF/Hyperbolic/sinh_cosh.h"
#include "IMF/Hyperbolic/tanh.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, sinh)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, cosh)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, tanh)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, asinh)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, acosh)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, atanh)

} // namespace bif
