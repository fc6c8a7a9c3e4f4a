// bif-shapes GRAMMAR OUTPUT: writes the initialisers of Shape, in order of opcode.
#include "tools/core/support/files.h"
#include "tools/link/spirv/shape.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <map>
#include <set>

namespace {

using Json = nlohmann::json;
using Kinds = std::set<std::string>;

/// The kinds of operand that may take more than one word.
Kinds elastic_kinds(const Json& grammar) {
  Kinds kinds = {"LiteralString", "LiteralContextDependentNumber", "LiteralSpecConstantOpInteger"};
  for (const Json& kind : grammar["operand_kinds"]) {
    // A later revision may give parameters to any enumeration.
    if (kind.contains("enumerants") || kind.contains("bases")) {
      kinds.insert(kind["kind"].get<std::string>());
    }
  }
  return kinds;
}

std::string describe(const Json& instruction, const Kinds& elastic) {
  const std::string name = instruction["opname"];
  bif::spirv::Shape shape = {instruction["opcode"], nullptr, 0, 1, 1, 0};
  bool is_position_known = true;
  for (const Json& operand : instruction.value("operands", Json::array())) {
    const std::string kind = operand["kind"];
    const std::string quantifier = operand.value("quantifier", "");
    const unsigned index = std::min<unsigned>(shape.max_size++, 31);
    // What follows an extended instruction's number depends on its set, and may be literal.
    const bool is_extended = name.starts_with("OpExtInst") && quantifier == "*";
    if (kind == "IdResult") {
      shape.result_index = index;
    } else if (is_position_known && !is_extended &&
               (kind.starts_with("Id") || kind == "PairIdRefIdRef")) {
      shape.uses |= (quantifier == "*" ? ~0U : 1U) << index;
    }
    shape.min_size += quantifier.empty() ? 1 : 0;
    is_position_known &= quantifier != "*" && !elastic.contains(kind);
  }
  // Extensions add operands to types, as SPV_KHR_bfloat16 did.
  const bool may_grow = !is_position_known || name.starts_with("OpType");
  return fmt::format("{{{}, \"{}\", {}, {}, {}, {:#x}}},\n", shape.opcode, name, shape.result_index,
                     shape.min_size, may_grow ? 0xffff : shape.max_size, shape.uses);
}

} // namespace

int main(int argc, char** argv) try {
  if (argc != 3) {
    throw std::invalid_argument("usage: bif-shapes GRAMMAR OUTPUT");
  }
  const Json grammar = Json::parse(bif::read_file(argv[1]));
  const Kinds elastic = elastic_kinds(grammar);
  std::map<unsigned, std::string> rows;
  for (const Json& instruction : grammar["instructions"]) {
    rows.emplace(instruction["opcode"], describe(instruction, elastic));
  }
  std::string text;
  for (const auto& [opcode, row] : rows) {
    text += row;
  }
  bif::write_file(argv[2], text);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bif-shapes: %s\n", error.what());
  return 2;
}
