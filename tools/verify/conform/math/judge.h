// Says what is due for each of a lane's results, under every reading of its arguments that the
// rules allow, and takes the best verdict.
#pragma once

#include "tools/verify/conform/math/contract.h"
#include "tools/verify/conform/math/sample.h"

namespace bif::conform::math {

/// What outputs are filled with before a call: a signalling NaN that no function produces.
Bits poison(catalogue::Scalar type);

Verdict judge(const Subject& subject, const Contract& contract, const Sample& sample,
              const Outputs& got);

} // namespace bif::conform::math
