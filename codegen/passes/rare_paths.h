// The paths that a kernel has marked [[unlikely]].
#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>

namespace bif::passes {

/// The side of the block's branch that is marked, or null.
llvm::BasicBlock* rare_successor(llvm::BasicBlock& block);

/// The blocks that only such a side leads to.
llvm::SetVector<llvm::BasicBlock*> rare_blocks(llvm::Function& function,
                                               const llvm::DominatorTree& dominators);

} // namespace bif::passes
