#pragma once

#include <llvm/IR/Function.h>

namespace bif::passes {

/// Gives `wide` the body of `scalar` as vector code, instruction for instruction, so that each lane
/// gets the scalar's bits. Both sides of a branch run, and selects join them. An [[unlikely]] side
/// runs only if some lane takes it.
///
/// `scalar` has one return, works only on numbers and constant tables, and has no loop of more than
/// one block.
void widen(llvm::Function& scalar, llvm::Function& wide, unsigned width);

} // namespace bif::passes
