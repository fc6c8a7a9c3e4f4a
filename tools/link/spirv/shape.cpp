#include "tools/link/spirv/shape.h"

namespace bif::spirv {
namespace {

constexpr Shape shapes[] = {
#include "shapes.inc"
};

} // namespace

const Shape* find_shape(Op op) {
  const auto opcode = static_cast<Word>(op);
  const Shape* found = std::ranges::lower_bound(shapes, opcode, {}, &Shape::opcode);
  return found != std::end(shapes) && found->opcode == opcode ? found : nullptr;
}

bool may_escape_through(Instruction instruction, std::size_t index) {
  switch (instruction.op()) {
  case Op::OpName:
  case Op::OpDecorate:
  case Op::OpDecorateString:
    return false;
  case Op::OpFunctionCall:
    return index != 3;
  case Op::OpExtInst:
    return index != 4; // That word is the instruction's number.
  case Op::OpDecorateId:
    return true;
  default:
    const Shape* shape = find_shape(instruction.op());
    return shape == nullptr || shape->is_use(index);
  }
}

} // namespace bif::spirv
