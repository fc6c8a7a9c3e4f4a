#include "BiF/Geometric/geometric.h"

#include "BiF/Geometric/overloads.h"
#include "BiF/define_direct.h"

namespace bif {

BIF_FLOATING(BIF_DIRECT_1, length, geometric::length)
BIF_FLOATING(BIF_DIRECT_1, normalize, geometric::normalize)
BIF_FLOATING(BIF_DIRECT_2, distance, geometric::distance)
BIF_DIRECT_1(fast_length, float, f32, geometric::fast_length)
BIF_DIRECT_1(fast_normalize, float, f32, geometric::fast_normalize)
BIF_DIRECT_2(fast_distance, float, f32, geometric::fast_distance)

BIF_GEOMETRIC_VECTORS(BIF_DIRECT_1, BIF_DIRECT_2)

} // namespace bif
