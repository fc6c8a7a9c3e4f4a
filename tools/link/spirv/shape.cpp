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

} // namespace bif::spirv
