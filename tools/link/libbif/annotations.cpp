#include "tools/link/libbif/annotations.h"

#include <bit>

namespace bif::linker {
namespace {

using namespace spirv;
using spv::Decoration;

bool is_max_error(Instruction instruction) {
  return instruction.op() == Op::OpDecorate &&
         instruction.as<Decoration>(2) == Decoration::FPMaxErrorDecorationINTEL;
}

bool enables_max_error(Instruction instruction) {
  return (instruction.op() == Op::OpExtension && instruction.text(1) == "SPV_INTEL_fp_max_error") ||
         (instruction.op() == Op::OpCapability &&
          instruction.as<spv::Capability>(1) == spv::Capability::FPMaxErrorINTEL);
}

} // namespace

Annotations::Annotations(const Module& module) : module_(module) {
  for (const Instruction instruction : module.preamble()) {
    if (is_max_error(instruction)) {
      max_errors_.emplace(instruction[1], std::bit_cast<float>(instruction[3]));
    } else if (instruction.op() == Op::OpGroupDecorate) {
      if (const std::optional<float> ulps = max_error(instruction[1])) {
        for (const Id member : instruction.from(2)) {
          max_errors_.emplace(member, *ulps);
        }
      }
    }
  }
}

std::optional<float> Annotations::max_error(Id result) const {
  const auto found = max_errors_.find(result);
  return found == max_errors_.end() ? std::nullopt : std::optional(found->second);
}

bool Annotations::is_obsolete(Instruction instruction) const {
  const Op op = instruction.op();
  if (op != Op::OpName && op != Op::OpDecorate && op != Op::OpDecorateString) {
    return false;
  }
  if (forgotten_.contains(instruction[1])) {
    return true;
  }
  if (op != Op::OpDecorate || !settled_.contains(instruction[1])) {
    return false;
  }
  // s_abs may promise not to wrap, but the call that stands for it may not.
  const auto decoration = instruction.as<Decoration>(2);
  return decoration == Decoration::FPMaxErrorDecorationINTEL ||
         decoration == Decoration::NoSignedWrap || decoration == Decoration::NoUnsignedWrap;
}

void Annotations::prune(Editor& editor) const {
  bool needs_extension = max_errors_.empty(); // If it was never used, it is not ours to remove.
  for (const Instruction instruction : module_.preamble()) {
    if (is_obsolete(instruction)) {
      editor.remove(instruction.words());
    } else {
      needs_extension |= is_max_error(instruction);
    }
  }
  for (const Instruction instruction : module_.preamble()) {
    if (!needs_extension && enables_max_error(instruction)) {
      editor.remove(instruction.words());
    }
  }
}

} // namespace bif::linker
