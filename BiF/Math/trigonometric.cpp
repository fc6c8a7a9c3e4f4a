#include "BiF/define.h"
#include "IMF/Trig/sin_cos.h"
#include "IMF/Trig/tan.h"

namespace bif {

BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, sin)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, cos)
BIF_RELAXABLE_WITH_TIERS(BIF_TWO_RESULTS, sincos)
BIF_RELAXABLE_WITH_TIERS(BIF_UNARY, tan)

} // namespace bif
