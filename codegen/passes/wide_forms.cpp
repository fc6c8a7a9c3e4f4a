// The CPU runtimes do not vectorise a kernel with wide vectors across its work-items, or do it
// badly. A wrapper that goes lane by lane then runs at the speed of scalar code. So the builtins
// that widen.h can take get vector code of their own.

#include "codegen/passes/passes.h"
#include "codegen/passes/rare_paths.h"
#include "codegen/passes/widen.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace bif::passes {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;

bool is_number(const llvm::Type* type) {
  return type->isIntegerTy() || type->isFloatingPointTy();
}

bool is_lanewise(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call != nullptr
             ? llvm::isTriviallyVectorizable(call->getIntrinsicID())
             : is_number(instruction.getType()) && !instruction.isIntDivRem() &&
                   llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::CastInst,
                             llvm::CmpInst, llvm::SelectInst, llvm::FreezeInst, llvm::PHINode>(
                       instruction);
}

/// Tables are read a lane at a time, so only a rare path may have one. A loop must be one block.
bool can_widen(llvm::Function& function) {
  const llvm::DominatorTree dominators(function);
  const llvm::LoopInfo loops(dominators);
  const auto rare = rare_blocks(function, dominators);
  const auto is_plain = [&](Instruction& instruction) {
    return is_lanewise(instruction) || llvm::isa<llvm::BranchInst, llvm::ReturnInst>(instruction) ||
           (llvm::isa<llvm::GetElementPtrInst, llvm::LoadInst>(instruction) &&
            rare.contains(instruction.getParent()));
  };
  return is_number(function.getReturnType()) &&
         all_of(function.getFunctionType()->params(), is_number) &&
         all_of(instructions(function), is_plain) &&
         all_of(loops, [](const llvm::Loop* loop) { return loop->getNumBlocks() == 1; }) &&
         count_if(function, [](BasicBlock& block) { return succ_empty(&block); }) == 1;
}

/// `pown_f32_i32` becomes `pown_v8f32_v8i32`.
std::string wide_name(llvm::StringRef name, unsigned arguments, unsigned width) {
  std::string types;
  for (unsigned i = 0; i < arguments; ++i) {
    const auto [rest, type] = name.rsplit('_');
    types.insert(0, "_v" + std::to_string(width) + type.str());
    name = rest;
  }
  return name.str() + types;
}

void add_wide_form(llvm::Function& scalar, unsigned width) {
  const auto wide = [&](llvm::Type* type) -> llvm::Type* {
    return llvm::FixedVectorType::get(type, width);
  };
  auto* type = llvm::FunctionType::get(
      wide(scalar.getReturnType()), map_to_vector(scalar.getFunctionType()->params(), wide), false);
  llvm::Function* function = llvm::Function::Create(
      type, scalar.getLinkage(), wide_name(scalar.getName(), scalar.arg_size(), width),
      scalar.getParent());
  function->setCallingConv(scalar.getCallingConv());
  widen(scalar, *function, width);
}

} // namespace

void keep_only_wide_forms(llvm::Module& module) {
  for (llvm::Function* scalar : to_vector(make_pointer_range(module))) {
    if (scalar->isDeclaration()) {
      continue;
    }
    if (can_widen(*scalar)) {
      add_wide_form(*scalar, 8);
      add_wide_form(*scalar, 16);
    }
    scalar->setLinkage(llvm::GlobalValue::InternalLinkage);
  }
  optimise(module, "globaldce,function(instsimplify,early-cse,adce)");
}

} // namespace bif::passes
