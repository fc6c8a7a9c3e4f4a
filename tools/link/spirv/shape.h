// The little that the linker knows of each opcode. make_shapes.cpp derives it from the grammar.
#pragma once

#include "tools/link/spirv/instruction.h"

#include <algorithm>

namespace bif::spirv {

struct Shape {
  std::uint16_t opcode;
  const char* name;
  std::uint8_t result_index; ///< 0 for no result; 2 where word 1 is the result's type.
  std::uint16_t min_size;
  std::uint16_t max_size;
  /// Bit i is set if word i is sure to be the use of an id. Bit 31 stands for all later words.
  std::uint32_t uses;

  [[nodiscard]] bool is_use(std::size_t index) const {
    return (uses >> std::min<std::size_t>(index, 31) & 1) != 0;
  }
};

/// Null for an opcode that is newer than the grammar.
const Shape* find_shape(Op op);

/// Whether this word may use a function or a parameter, other than to call, name or decorate it.
bool may_escape_through(Instruction instruction, std::size_t index);

} // namespace bif::spirv
