#pragma once

#include "tools/link/spirv/instruction.h"

namespace bif::spirv {

/// The parts of a module, in their order. Each is named for what the linker adds at its end.
enum class Section { capabilities, instruction_sets, names, annotations, globals, functions };

/// Where an instruction of the preamble belongs. Any other opcode gives `globals`.
Section section_of(Op op);

} // namespace bif::spirv
