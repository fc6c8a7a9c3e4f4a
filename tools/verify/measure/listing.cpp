#include "tools/verify/measure/listing.h"

#include "tools/core/support/error.h"
#include "tools/device/xe/statement.h"

#include <algorithm>
#include <bitset>
#include <cctype>
#include <charconv>

namespace bif::measure {
namespace {

using Registers = std::bitset<512>;

int leading_number(std::string_view text, int otherwise) {
  std::from_chars(text.begin(), text.end(), otherwise);
  return otherwise;
}

void note_registers(std::string_view text, Registers& registers) {
  for (std::size_t at = text.find('r', 1); at != std::string_view::npos;
       at = text.find('r', at + 1)) {
    const int number = leading_number(text.substr(at + 1), -1);
    if (number >= 0 && std::isalpha(text[at - 1]) == 0) {
      registers.set(number % registers.size());
    }
  }
}

void count_kind(const xe::Statement& statement, CodeSize& size) {
  const auto is = [&](std::initializer_list<std::string_view> opcodes) {
    return std::ranges::count(opcodes, statement.opcode) != 0 ? 1 : 0;
  };
  size.branches += is({"goto", "jmpi", "if", "else", "while", "break", "brc", "brd", "call"});
  size.messages += is({"load", "store", "send", "sendc", "sends", "sendg"});
  size.transcendental += is({"math"});
  size.doubles += statement.operands.find(":df") != std::string_view::npos ? 1 : 0;
}

} // namespace

CodeSize code_size(std::string_view listing) {
  const auto stated = [listing](std::string_view name) {
    return leading_number(xe::directive(listing, name), 0);
  };
  CodeSize size = {.instructions = stated("instCount"),
                   .spilled_bytes = stated("spill size"),
                   .private_bytes = stated("private memory size")};
  if (size.instructions <= 0) {
    throw Error("ocloc wrote assembly without an instruction count");
  }
  Registers registers;
  for (const xe::Statement& statement : xe::statements_of(listing)) {
    count_kind(statement, size);
    note_registers(statement.text, registers);
  }
  size.registers = static_cast<int>(registers.count());
  return size;
}

std::string bare_code(std::string_view listing) {
  std::string code;
  for (const xe::Statement& statement : xe::statements_of(listing)) {
    // IGC 2.x ends a kernel with hashes of its module, in moves that never run.
    if (statement.opcode != "mov" || statement.operands.find("null") == std::string_view::npos) {
      // A branch's operands are labels, which are numbered through the whole module.
      code += statement.text.substr(0, statement.text.find(" _"));
    }
    code += '\n';
  }
  return code;
}

} // namespace bif::measure
