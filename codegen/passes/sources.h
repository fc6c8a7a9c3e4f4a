// Where a floating-point value comes from, as a driver's optimiser would see it.
#pragma once

#include "codegen/passes/passes.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

namespace bif::passes {

inline bool has_opcode(const llvm::Value* value, unsigned opcode) {
  return llvm::Operator::getOpcode(value) == opcode;
}

inline bool is_intrinsic(const llvm::Value* value, llvm::Intrinsic::ID id) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(value);
  return call != nullptr && call->getIntrinsicID() == id;
}

inline bool is_sum(const llvm::Value* value) {
  return has_opcode(value, llvm::Instruction::FAdd) || has_opcode(value, llvm::Instruction::FSub);
}

inline bool is_product(const llvm::Value* value) {
  return has_opcode(value, llvm::Instruction::FMul);
}

inline bool is_fma(const llvm::Value* value) {
  return is_intrinsic(value, llvm::Intrinsic::fma);
}

inline bool is_own_arithmetic(const llvm::Value* value) {
  return is_sum(value) || is_product(value) || is_fma(value);
}

/// A value from outside the function, which after inlining may be any arithmetic.
inline bool is_foreign(const llvm::Value* value) {
  return llvm::isa<llvm::Argument, llvm::ExtractElementInst>(value) ||
         (llvm::isa<llvm::CallInst>(value) && !llvm::isa<llvm::IntrinsicInst>(value));
}

/// Whether `test` holds for one of the values, looking through negations and choices. Reassociation
/// also reaches through a magnitude, which an optimiser drops where it knows the sign.
inline bool any_source(llvm::SmallVector<llvm::Value*> pending, Threat threat,
                       llvm::function_ref<bool(llvm::Value*)> test) {
  llvm::SmallPtrSet<llvm::Value*, 8> seen;
  while (!pending.empty()) {
    llvm::Value* value = pending.pop_back_val();
    if (!value->getType()->isFPOrFPVectorTy() || !seen.insert(value).second) {
      continue;
    }
    if (llvm::isa<llvm::UnaryOperator, llvm::SelectInst, llvm::PHINode>(value) ||
        (threat == Threat::reassociation && is_intrinsic(value, llvm::Intrinsic::fabs))) {
      llvm::append_range(pending, llvm::cast<llvm::Instruction>(value)->operand_values());
    } else if (test(value)) {
      return true;
    }
  }
  return false;
}

} // namespace bif::passes
