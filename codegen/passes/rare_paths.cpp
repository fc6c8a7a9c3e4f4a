// The CPU runtimes vectorise a kernel across its work-items, and run both sides of a branch under
// masks. SPIR-V has no hint that they heed.
//
// Intel's runtime does skip a side that no lane takes if there is a loop in it. PoCL vectorises
// nothing with a loop in it. So each [[unlikely]] side starts with `while (sub_sat(0u, 1u));`.
// PoCL, like a GPU's compiler, folds that away at once. Intel's folds it only after it vectorises.
// What it skips ends at the next branch, so each block of the side gets such a loop, and costs a
// test.

#include "codegen/passes/rare_paths.h"

#include "codegen/passes/passes.h"
#include "codegen/passes/rewrite.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/ProfDataUtils.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace bif::passes {
namespace {

void start_with_idle_loop(llvm::BasicBlock* block) {
  llvm::BasicBlock* rest = llvm::SplitBlock(block, block->getFirstNonPHI());
  llvm::BasicBlock* loop = llvm::SplitBlock(block, block->getTerminator());
  loop->getTerminator()->eraseFromParent();
  llvm::IRBuilder<> builder(loop);
  llvm::Value* zero =
      call_instruction(builder, "u_sub_sat", "jj", {builder.getInt32(0), builder.getInt32(1)});
  builder.CreateCondBr(builder.CreateIsNotNull(zero), loop, rest);
}

} // namespace

llvm::BasicBlock* rare_successor(llvm::BasicBlock& block) {
  constexpr std::uint64_t odds = 100;
  const llvm::Instruction& branch = *block.getTerminator();
  std::uint64_t taken = 0;
  std::uint64_t passed = 0;
  if (!llvm::isa<llvm::BranchInst>(branch) || !extractBranchWeights(branch, taken, passed)) {
    return nullptr;
  }
  return taken * odds < passed   ? branch.getSuccessor(0)
         : passed * odds < taken ? branch.getSuccessor(1)
                                 : nullptr;
}

llvm::SetVector<llvm::BasicBlock*> rare_blocks(llvm::Function& function,
                                               const llvm::DominatorTree& dominators) {
  llvm::SetVector<llvm::BasicBlock*> blocks;
  for (llvm::BasicBlock& block : function) {
    if (llvm::BasicBlock* rare = rare_successor(block)) {
      llvm::SmallVector<llvm::BasicBlock*> side;
      dominators.getDescendants(rare, side);
      blocks.insert(side.begin(), side.end());
    }
  }
  return blocks;
}

void mark_rare_paths(llvm::Function& function) {
  if (function.isDeclaration()) {
    return;
  }
  const llvm::DominatorTree dominators(function);
  const llvm::LoopInfo loops(dominators);
  auto blocks = rare_blocks(function, dominators);
  // A true loop is skipped in any case, with the block after it.
  blocks.remove_if([&](llvm::BasicBlock* block) {
    return any_of(predecessors(block),
                  [&](llvm::BasicBlock* before) { return loops.getLoopFor(before) != nullptr; });
  });
  llvm::for_each(blocks, start_with_idle_loop);
}

} // namespace bif::passes
