// The OpenCL.std grammar of SPIRV-Headers.
#pragma once

#include "codegen/generator/table.h"

namespace bif::codegen {

struct Instruction {
  std::string name;
  std::uint32_t opcode = 0;
  std::size_t operand_count = 0;
};

std::vector<Instruction> read_grammar(std::string_view json);

/// Gives the rows their opcodes. Every instruction but printf must have a row with its operands.
void assign_opcodes(std::span<const Instruction> grammar, std::span<Row> rows);

} // namespace bif::codegen
