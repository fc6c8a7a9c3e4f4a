// Drivers rewrite linked code as they rewrite the user's. By default IGC fuses any product into a
// sum that uses it. Under fast-math a back end also reassociates, and a two-sum becomes 0.
//
// No driver rewrites an fma whose operands it knows nothing about. So a sum that is exposed becomes
// fma(x, one, y) and a product fma(x, y, -zero), with a `one` that is computed from the function's
// arguments. The results are the same, bit for bit.
//
// Arithmetic under a mark of Headers/marks.h, such as BIF_ALLOW_REWRITING, is left alone.

#include "codegen/passes/passes.h"
#include "codegen/passes/sources.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/Local.h>

namespace bif::passes {
namespace {

using llvm::Instruction;
using llvm::Value;

using Plan = llvm::SetVector<Instruction*>;

/// Fast-math moves a constant factor out of a divisor, although it is there to keep the divisor in
/// range. Nothing hides a division from that option.
bool scales_a_divisor(const Instruction& instruction) {
  return is_product(&instruction) && llvm::isa<llvm::Constant>(instruction.getOperand(1)) &&
         any_of(instruction.users(),
                [](const Value* user) { return has_opcode(user, Instruction::FDiv); });
}

/// Chooses instructions so that no two that a driver could merge are both left as they are.
Plan plan_for(llvm::Function& function, Threat worst) {
  Plan plan;
  const auto could_fuse = [](Value* value) { return is_product(value) || is_foreign(value); };
  const auto could_merge = [&](Value* value) {
    auto* arithmetic = llvm::dyn_cast<llvm::BinaryOperator>(value);
    return arithmetic != nullptr && !arithmetic->hasAllowReciprocal() && !plan.contains(arithmetic);
  };
  for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function)) {
    for (Instruction& instruction : *block) {
      if (!(is_sum(&instruction) || is_product(&instruction)) ||
          instruction.getFastMathFlags().any()) {
        continue;
      }
      const llvm::SmallVector<Value*> operands(instruction.operand_values());
      if (scales_a_divisor(instruction) ||
          (is_sum(&instruction) && any_source(operands, Threat::contraction, could_fuse)) ||
          (worst == Threat::reassociation && any_source(operands, worst, could_merge))) {
        plan.insert(&instruction);
      }
    }
  }
  return plan;
}

/// The constants of one floating-point type, in disguise.
struct Disguises {
  Value* one;
  Value* negative_zero;
};

/// Each lane of each argument, in `type`. All take part in a disguise, since any of them may turn
/// out to be a constant.
llvm::SmallVector<Value*> unknowns(llvm::IRBuilderBase& builder, llvm::Type* type) {
  llvm::SmallVector<Value*> scalars;
  for (llvm::Argument& argument : builder.GetInsertBlock()->getParent()->args()) {
    if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(argument.getType())) {
      for (unsigned lane = 0; lane < vector->getNumElements(); ++lane) {
        scalars.push_back(builder.CreateExtractElement(&argument, builder.getInt32(lane)));
      }
    } else if (!argument.getType()->isPointerTy()) {
      scalars.push_back(&argument);
    }
  }
  for (Value*& scalar : scalars) {
    scalar = scalar->getType()->isIntegerTy() ? builder.CreateSIToFP(scalar, type)
                                              : builder.CreateFPCast(scalar, type);
  }
  return scalars;
}

/// 1, even for NaN. For a GPU it is fmax(-|x|, 1), in one instruction. A CPU takes five for that,
/// and two for the lesser of x^2 + 2 and 1.
Value* disguised_one(llvm::IRBuilderBase& builder, llvm::Type* type, Machine machine) {
  Value* const one = llvm::ConstantFP::get(type, 1);
  if (machine == Machine::gpu) {
    Value* greatest = one;
    for (Value* x : unknowns(builder, type)) {
      Value* magnitude = builder.CreateUnaryIntrinsic(llvm::Intrinsic::fabs, x);
      greatest = builder.CreateMaxNum(builder.CreateFNeg(magnitude), greatest);
    }
    return greatest;
  }
  Value* sum = llvm::ConstantFP::get(type, 2);
  for (Value* x : unknowns(builder, type)) {
    sum = builder.CreateIntrinsic(llvm::Intrinsic::fma, {type}, {x, x, sum});
  }
  return builder.CreateSelect(builder.CreateFCmpOLT(sum, one), sum, one);
}

Disguises disguises_for(llvm::Function& function, llvm::Type* type, Machine machine) {
  llvm::IRBuilder<> builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Value* one = disguised_one(builder, type, machine);
  return {one, builder.CreateFNeg(builder.CreateFSub(one, llvm::ConstantFP::get(type, 1)))};
}

void rewrite_as_fma(Instruction& instruction, const Disguises& disguises) {
  llvm::IRBuilder<> builder(&instruction);
  const auto splat = [&](Value* scalar) {
    const auto* vector = llvm::dyn_cast<llvm::VectorType>(instruction.getType());
    return vector == nullptr ? scalar
                             : builder.CreateVectorSplat(vector->getElementCount(), scalar);
  };
  Value* x = instruction.getOperand(0);
  Value* y = instruction.getOperand(1);
  if (has_opcode(&instruction, Instruction::FSub)) {
    y = builder.CreateFNeg(y);
  }
  const auto operands = is_product(&instruction) ? std::array{x, y, splat(disguises.negative_zero)}
                                                 : std::array{x, splat(disguises.one), y};
  instruction.replaceAllUsesWith(
      builder.CreateIntrinsic(llvm::Intrinsic::fma, {instruction.getType()}, operands));
  instruction.eraseFromParent();
}

} // namespace

void harden(llvm::Function& function, Machine machine, Threat worst) {
  if (function.isDeclaration()) {
    return;
  }
  const Plan plan = plan_for(function, worst);
  llvm::MapVector<llvm::Type*, Disguises> disguises;
  for (Instruction* instruction : plan) {
    llvm::Type* type = instruction->getType()->getScalarType();
    if (!disguises.contains(type)) {
      disguises.insert({type, disguises_for(function, type, machine)});
    }
    rewrite_as_fma(*instruction, disguises[type]);
  }
  for (const auto& [type, made] : disguises) {
    llvm::RecursivelyDeleteTriviallyDeadInstructions(made.negative_zero);
  }
}

} // namespace bif::passes
