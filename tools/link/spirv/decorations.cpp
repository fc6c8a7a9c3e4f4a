#include "tools/link/spirv/decorations.h"

namespace bif::spirv {

Decorations::Decorations(const Module& module) {
  for (const Instruction instruction : module.preamble()) {
    const Op op = instruction.op();
    if (op == Op::OpDecorate || op == Op::OpDecorateId || op == Op::OpDecorateString) {
      own_[instruction[1]].push_back(instruction);
    } else if (op == Op::OpGroupDecorate) {
      for (const Id member : instruction.from(2)) {
        groups_[member].push_back(instruction[1]);
      }
    }
  }
}

std::vector<Instruction> Decorations::of(Id id) const {
  std::vector<Instruction> all;
  const auto add = [&](Id target) {
    if (const auto found = own_.find(target); found != own_.end()) {
      all.insert(all.end(), found->second.begin(), found->second.end());
    }
  };
  add(id);
  if (const auto found = groups_.find(id); found != groups_.end()) {
    for (const Id group : found->second) {
      add(group);
    }
  }
  return all;
}

std::optional<Instruction> Decorations::find(Id id, spv::Decoration decoration) const {
  for (const Instruction instruction : of(id)) {
    if (instruction.as<spv::Decoration>(2) == decoration) {
      return instruction;
    }
  }
  return std::nullopt;
}

} // namespace bif::spirv
