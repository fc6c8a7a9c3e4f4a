#include "BiF/define.h"
#include "IMF/Exp/exp.h"
#include "IMF/Exp/expm1.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, exp)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, exp2)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, exp10)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, expm1)

} // namespace bif
