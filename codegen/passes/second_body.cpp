// Arithmetic for a driver that splits every fma into a product and a sum, and may or may not fuse
// them again.
//
// Each fma is written as a plain product and sum, which the option that splits also lets the driver
// fuse. It lets the driver reorder them too, and so operands are sealed: a sealed value is
// fmax(value, NaN), for a NaN that the compiler cannot know. Every product goes straight into a sum
// whose other operand is no product, which leaves one way to fuse and nothing to reorder.

#include "codegen/passes/protect.h"
#include "codegen/passes/rewrite.h"
#include "codegen/passes/sources.h"

namespace bif::passes {
namespace {

using llvm::Instruction;
using llvm::Value;

/// No square is 5 modulo 8, which no optimiser knows. Being uniform and free of arguments, this
/// NaN is computed once, outside every loop, and so are the constants that it seals.
Value* unknown_nan(llvm::IRBuilderBase& builder) {
  llvm::Type* type = builder.getFloatTy();
  Value* number = unknown_number(builder);
  Value* residue = builder.CreateAnd(builder.CreateMul(number, number), 7);
  return builder.CreateSelect(builder.CreateICmpEQ(residue, builder.getInt32(5)),
                              llvm::ConstantFP::get(type, 0), llvm::ConstantFP::getQNaN(type));
}

/// Seals each value of a function once, where it is defined.
class Sealer {
public:
  explicit Sealer(llvm::Function& function)
      : entry_(&*function.getEntryBlock().getFirstInsertionPt()) {}

  Value* seal(Value* value) {
    Value*& sealed = sealed_[value];
    if (sealed == nullptr) {
      Value* nan = nan_of(value->getType());
      auto* defined = llvm::dyn_cast<Instruction>(value);
      llvm::IRBuilder<> builder(defined != nullptr ? &**defined->getInsertionPointAfterDef()
                                                   : entry_);
      sealed = builder.CreateMaxNum(value, nan);
      seals_.insert(sealed);
    }
    return sealed;
  }

  [[nodiscard]] bool is_seal(Value* value) const { return seals_.contains(value); }

private:
  Value* nan_of(llvm::Type* type) {
    if (!nans_.contains(type)) {
      llvm::IRBuilder<> builder(entry_);
      const auto* vector = llvm::dyn_cast<llvm::VectorType>(type);
      Value* nan = vector != nullptr   ? builder.CreateVectorSplat(vector->getElementCount(),
                                                                   nan_of(type->getScalarType()))
                   : type->isFloatTy() ? unknown_nan(builder)
                                       : builder.CreateFPCast(nan_of(builder.getFloatTy()), type);
      nans_[type] = nan;
    }
    return nans_[type];
  }

  Instruction* entry_;
  llvm::DenseMap<llvm::Type*, Value*> nans_;
  llvm::DenseMap<Value*, Value*> sealed_;
  llvm::SmallPtrSet<Value*, 32> seals_;
};

/// What a driver could fuse into a sum, or reorder with a product. A quotient becomes a product.
bool may_be_product(Value* value) {
  return is_foreign(value) || has_opcode(value, Instruction::FDiv) ||
         is_intrinsic(value, llvm::Intrinsic::sqrt);
}

bool may_be_arithmetic(Value* value) {
  return may_be_product(value) || is_own_arithmetic(value);
}

/// Seals the operands that a driver could rewrite along with the instruction.
void seal_operands(Instruction& instruction, Sealer& sealer) {
  const auto comes_from = [&](unsigned index, auto test) {
    return any_source({instruction.getOperand(index)}, Threat::reassociation, test);
  };
  const auto seal = [&](unsigned index) {
    instruction.setOperand(index, sealer.seal(instruction.getOperand(index)));
  };
  for (unsigned index = 0; index < (is_fma(&instruction) ? 3 : 2); ++index) {
    if (llvm::isa<llvm::Constant>(instruction.getOperand(index)) ||
        comes_from(index, index == 2 ? may_be_arithmetic : may_be_product)) {
      seal(index);
    }
  }
  // A product of two constants would be rounded at once, so no result may turn out to be one.
  const auto may_fold = [&](Value* value) {
    return !is_own_arithmetic(value) && !sealer.is_seal(value);
  };
  if (comes_from(0, may_fold) && comes_from(1, may_fold)) {
    seal(0);
  }
}

} // namespace

void spell_out_products(llvm::Function& function) {
  llvm::SmallVector<Instruction*> arithmetic;
  for (Instruction& instruction : instructions(function)) {
    if (is_own_arithmetic(&instruction)) {
      arithmetic.push_back(&instruction);
    }
  }
  Sealer sealer(function);
  for (Instruction* instruction : arithmetic) {
    seal_operands(*instruction, sealer);
  }
  for (Instruction* instruction : arithmetic) {
    if (!is_sum(instruction)) {
      // A product by itself adds -0. Left bare, it could stand in for the product of an fma.
      Value* addend = is_fma(instruction)
                          ? instruction->getOperand(2)
                          : sealer.seal(llvm::ConstantFP::getNegativeZero(instruction->getType()));
      llvm::IRBuilder<> builder(instruction);
      builder.setFastMathFlags(
          llvm::FastMathFlags::getFast()); // hide_from_fast_math() leaves these alone.
      instruction->replaceAllUsesWith(builder.CreateFAdd(
          builder.CreateFMul(instruction->getOperand(0), instruction->getOperand(1)), addend));
    }
  }
  for (Instruction* instruction : arithmetic) {
    if (!is_sum(instruction)) {
      instruction->eraseFromParent();
    }
  }
}

} // namespace bif::passes
