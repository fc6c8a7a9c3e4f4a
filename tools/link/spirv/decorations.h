// The decorations of each id, whether they are applied to it directly or through a group.
#pragma once

#include "tools/link/spirv/module.h"

#include <optional>
#include <unordered_map>

namespace bif::spirv {

class Decorations {
public:
  explicit Decorations(const Module& module);

  /// Each OpDecorate, OpDecorateId or OpDecorateString. The id's own come before its groups'.
  [[nodiscard]] std::vector<Instruction> of(Id id) const;
  [[nodiscard]] std::optional<Instruction> find(Id id, spv::Decoration decoration) const;

private:
  std::unordered_map<Id, std::vector<Instruction>> own_;
  std::unordered_map<Id, Words> groups_;
};

} // namespace bif::spirv
