#include "BiF/define.h"
#include "IMF/Exp/exp.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, exp)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, exp2)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, exp10)

} // namespace bif
