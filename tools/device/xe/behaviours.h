// What each opcode does. Each family decodes its own, and returns false for any other opcode.
#pragma once

#include "tools/device/xe/instruction.h"
#include "tools/device/xe/scanner.h"
#include "tools/device/xe/statement.h"

#include <map>

namespace bif::xe {

using Labels = std::map<std::string_view, std::size_t>;

/// A wait, a fence or a prefetch changes nothing that one thread could see.
inline void do_nothing(Thread& /*thread*/, const Instruction& /*instruction*/) {}

/// `operands` stands after the lanes and the condition.
bool decode_control(const Statement& statement, Scanner& operands, const Labels& labels,
                    Instruction& instruction);
bool decode_message(const Statement& statement, Scanner& operands, Instruction& instruction);

/// These find the instruction's operands parsed, and its `count` sources in place.
bool decode_arithmetic(const Statement& statement, std::size_t count, Instruction& instruction);
bool decode_math(const Statement& statement, std::size_t count, Instruction& instruction);

} // namespace bif::xe
