#include "codegen/generator/grammar.h"

#include "tools/core/support/error.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace bif::codegen {

std::vector<Instruction> read_grammar(std::string_view json) {
  const auto document = nlohmann::json::parse(json);
  std::vector<Instruction> grammar;
  for (const auto& entry : document.at("instructions")) {
    grammar.push_back({entry.at("opname"), entry.at("opcode"), entry.at("operands").size()});
  }
  return grammar;
}

void assign_opcodes(std::span<const Instruction> grammar, std::span<Row> rows) {
  for (const Instruction& instruction : grammar) {
    if (instruction.name == "printf") {
      continue;
    }
    const auto row = std::ranges::find(rows, instruction.name, &Row::name);
    if (row == rows.end()) {
      throw Error("the table has no row for the instruction {}", instruction.name);
    }
    if (row->parameters.size() != instruction.operand_count) {
      throw Error("{} has {} operands in the grammar, but {} in the table", instruction.name,
                  instruction.operand_count, row->parameters.size());
    }
    row->opcode = instruction.opcode;
  }
}

} // namespace bif::codegen
