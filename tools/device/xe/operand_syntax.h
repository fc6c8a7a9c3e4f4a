// The operands of Intel's assembly language.
#pragma once

#include "tools/device/xe/instruction.h"
#include "tools/device/xe/scanner.h"

namespace bif::xe {

/// Such as `-(abs)r4.2<2;1,0>:f`, `r[a0.0,64]<1>:d` or `0x3F800000:f`, for that many lanes.
Operand parse_operand(std::string_view text, int lanes);

/// The place of `r12`, or of `null`.
int parse_register(Scanner& scanner);

/// The place of `f1.0`.
int parse_flag(Scanner& scanner);

/// The value of a `bfn`'s expression, such as `(s0&s1|~s0&s2)`, for each of its eight inputs.
std::uint8_t parse_truth_table(std::string_view text);

} // namespace bif::xe
