// The reference for vstore_half, and the inputs where its result changes.
#pragma once

#include "tools/verify/conform/calls/inputs.h"

namespace bif::conform::calls {

/// SPIR-V's FPRoundingMode.
enum RoundingMode : Bits { to_nearest_even, toward_zero, upward, downward, rounding_modes };

Bits round_to_half(double value, Bits mode);

/// In a float or a double: every half and every midpoint between two, each with its neighbours, and
/// the type's edge values.
const Column& rounding_boundaries(catalogue::Scalar type);

} // namespace bif::conform::calls
