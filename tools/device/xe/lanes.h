// Moves operands between the registers and arrays of one of the four types in which the
// interpreter computes. Integers are widened to 64 bits, and halves to float or double.
#pragma once

#include "tools/device/xe/thread.h"

namespace bif::xe {

template <class Lane>
using Lanes = std::array<Lane, most_lanes>;

/// Applies the source's modifiers, and flushes subnormals if the thread's mode asks for that.
template <class Lane>
Lanes<Lane> read(const Thread& thread, const Operand& source, int count);

/// Converts `values` to the destination's type, in the thread's rounding mode, and writes `lanes`.
/// A floating-point value saturates at an integer's limits, and NaN becomes 0.
template <class Lane>
void write(Thread& thread, const Operand& destination, const Lanes<Lane>& values, int count,
           Mask lanes);

/// Saturates the values if the instruction asks for that, writes them, and sets the flag of its
/// condition.
template <class Lane>
void finish(Thread& thread, const Instruction& instruction, Lanes<Lane>& values, Mask lanes);

/// The lanes in which `condition` holds between x and y.
template <class Lane>
Mask compare(Condition condition, const Lanes<Lane>& x, const Lanes<Lane>& y, int count);

/// Gives the host's processor the rounding mode of a value of the control register.
void set_rounding(std::uint32_t control);

} // namespace bif::xe
