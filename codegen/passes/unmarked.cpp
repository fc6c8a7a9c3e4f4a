// Under its fast-math options IGC marks every add, multiply and negation of a module as free to be
// reordered, and a two-sum becomes 0. It does not mark an fma. When it later simplifies fma(x, 1,
// y) to a sum, that sum has no mark either. So arithmetic that is written as such an fma is safe
// from reordering, and compiles to the very instructions that it would have been.

#include "codegen/passes/protect.h"
#include "codegen/passes/rewrite.h"

namespace bif::passes {
namespace {

using llvm::Instruction;
using llvm::Value;

Value* as_fma(llvm::IRBuilderBase& builder, Instruction& instruction) {
  llvm::Type* type = instruction.getType();
  if (!type->isFPOrFPVectorTy() ||
      !llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator>(instruction) || instruction.isFast()) {
    return nullptr;
  }
  const auto fma = [&](Value* x, Value* y, Value* z) {
    return builder.CreateIntrinsic(llvm::Intrinsic::fma, {type}, {x, y, z});
  };
  const auto sum = [&](Value* x, Value* y) { return fma(x, llvm::ConstantFP::get(type, 1), y); };
  const auto product = [&](Value* x, Value* y) {
    return fma(x, y, llvm::ConstantFP::getNegativeZero(type));
  };
  const auto negated = [&](Value* x) { return product(x, llvm::ConstantFP::get(type, -1)); };
  const auto operand = [&](unsigned index) { return instruction.getOperand(index); };
  // clang-format off
  switch (instruction.getOpcode()) {
  case Instruction::FAdd: return sum(operand(0), operand(1));
  case Instruction::FSub: return sum(operand(0), negated(operand(1)));
  case Instruction::FMul: return product(operand(0), operand(1));
  case Instruction::FNeg: return negated(operand(0));
  default:                return nullptr;
  }
  // clang-format on
}

} // namespace

void hide_from_fast_math(llvm::Function& function) {
  rewrite_all(function, as_fma);
}

} // namespace bif::passes
