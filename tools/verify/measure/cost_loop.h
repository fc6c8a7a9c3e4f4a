// The kernels whose executed instructions are counted. Each work-item makes one call in each round
// of a loop, so the compiler moves the builtin's constants out of the loop, as in a real program.
#pragma once

#include "tools/verify/measure/executed.h"
#include "tools/verify/measure/inputs.h"

namespace bif::measure {

/// For an overload that is not a load or a store.
std::string loop_kernel(const catalogue::Overload& overload, std::string_view name);

/// The same loop without the call. Overloads of one signature get the same text.
std::string loop_baseline(const catalogue::Overload& overload, std::string_view name);

/// What a thread of either kernel executes in one round, with the loop's own instructions.
Executed count_round(const xe::Interpreter& interpreter, const std::string& kernel,
                     const catalogue::Overload& overload, Inputs inputs);

} // namespace bif::measure
