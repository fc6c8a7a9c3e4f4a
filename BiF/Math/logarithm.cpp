#include "BiF/define.h"
#include "IMF/Log/log.h"
#include "IMF/Log/log1p.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, log)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, log2)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, log10)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, log1p)

} // namespace bif
