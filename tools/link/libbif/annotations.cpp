#include "tools/link/libbif/annotations.h"

#include "tools/core/spirv_modes.h"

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

std::optional<double> Annotations::max_error(Id result) const {
  const auto found = decorations_.find(result, Decoration::FPMaxErrorDecorationINTEL);
  return found ? std::optional<double>(std::bit_cast<float>((*found)[3])) : std::nullopt;
}

Rounding Annotations::rounding(Id result) const {
  const auto found = decorations_.find(result, Decoration::FPRoundingMode);
  return found ? rounding_from(found->as<spv::FPRoundingMode>(3)) : Rounding::unstated;
}

bool Annotations::is_obsolete(Instruction instruction) const {
  const Op op = instruction.op();
  if (op != Op::OpName && op != Op::OpDecorate && op != Op::OpDecorateString) {
    return false;
  }
  if (forgotten_.contains(instruction[1])) {
    return true;
  }
  if (op != Op::OpDecorate) {
    return false;
  }
  switch (instruction.as<Decoration>(2)) {
  case Decoration::FPMaxErrorDecorationINTEL:
    return settled_.contains(instruction[1]) || calls_.contains(instruction[1]);
  case Decoration::FPRoundingMode:
  case Decoration::NoSignedWrap: // s_abs may promise not to wrap.
  case Decoration::NoUnsignedWrap:
    return calls_.contains(instruction[1]);
  default:
    return false;
  }
}

void Annotations::prune(Editor& editor) const {
  bool was_used = false; // If the extension was never used, it is not ours to remove.
  bool is_used = false;
  for (const Instruction instruction : module_.preamble()) {
    was_used |= is_max_error(instruction);
    if (is_obsolete(instruction)) {
      editor.remove(instruction.words());
    } else {
      is_used |= is_max_error(instruction);
    }
  }
  for (const Instruction instruction : module_.preamble()) {
    if (was_used && !is_used && enables_max_error(instruction)) {
      editor.remove(instruction.words());
    }
  }
}

} // namespace bif::linker
