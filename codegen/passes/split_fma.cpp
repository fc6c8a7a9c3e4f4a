// Under -cl-unsafe-math-optimizations IGC splits every fma into a product and a sum. It may fuse
// the two again, but never if a kernel of the module has the ContractionOff mode, as most have, and
// not always with the right product. Kernels rest on the exact product, so double exp(1) would
// be 2.
//
// So each builtin that has an fma gets a second body, and chooses between them with a probe: an fma
// of constants, whose value tells whether it was split. A compiler folds the probe and keeps one
// body. The second costs nothing unless the driver splits.
//
// The second body writes each fma as a plain product and sum, which that same option lets the
// driver fuse. It also lets the driver reorder them, and so operands are sealed: a sealed value is
// fmax(value, NaN), for a NaN that the compiler cannot know. Every product goes straight into a
// sum whose other operand is no product, which leaves one way to fuse and nothing to reorder.

#include "codegen/passes/passes.h"
#include "codegen/passes/rewrite.h"
#include "codegen/passes/sources.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <bit>

namespace bif::passes {
namespace {

using llvm::Instruction;
using llvm::Value;

/// A number that is the same in every work-item, and unknown until the module is loaded: the count
/// of bits in the address of a constant.
Value* unknown_number(llvm::IRBuilderBase& builder) {
  constexpr unsigned constant_space = 2;
  llvm::Module& module = *builder.GetInsertBlock()->getModule();
  llvm::Type* type = builder.getInt32Ty();
  llvm::Constant* anchor = module.getOrInsertGlobal("anchor", type, [&] {
    return new llvm::GlobalVariable(module, type, true, llvm::GlobalValue::InternalLinkage,
                                    builder.getInt32(0), "anchor", nullptr,
                                    llvm::GlobalValue::NotThreadLocal, constant_space);
  });
  return builder.CreateUnaryIntrinsic(llvm::Intrinsic::ctpop,
                                      builder.Insert(new llvm::PtrToIntInst(anchor, type)));
}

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

bool is_own_arithmetic(Value* value) {
  return is_sum(value) || is_product(value) || is_fma(value);
}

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
      builder.setFastMathFlags(llvm::FastMathFlags::getFast());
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

/// (1 + 2^-12)^2 - (1 + 2^-11) is 2^-24, which a rounded product loses.
///
/// IGC folds plain constants before it splits, and does algebra after. So the factor's bits have
/// 5 n - 5 n added to them, for an unknown n.
Value* splits_fma(llvm::IRBuilderBase& builder) {
  llvm::Type* type = builder.getFloatTy();
  Value* number = unknown_number(builder);
  Value* zero = builder.CreateAdd(builder.CreateMul(number, builder.getInt32(5)),
                                  builder.CreateMul(number, builder.getInt32(-5)));
  Value* bits = builder.getInt32(std::bit_cast<std::uint32_t>(0x1.001p0F));
  Value* factor = builder.CreateBitCast(builder.CreateAdd(zero, bits), type);
  Value* probe = builder.CreateIntrinsic(llvm::Intrinsic::fma, {type},
                                         {factor, factor, llvm::ConstantFP::get(type, -0x1.002p0)});
  return builder.CreateFCmpOEQ(probe, llvm::ConstantFP::get(type, 0));
}

void add_second_body(llvm::Function& function) {
  llvm::ValueToValueMapTy unused;
  llvm::Function* second = llvm::CloneFunction(&function, unused);
  second->setLinkage(llvm::GlobalValue::InternalLinkage);
  spell_out_products(*second);

  llvm::LLVMContext& context = function.getContext();
  llvm::BasicBlock* first_body = &function.getEntryBlock();
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(context, "", &function, first_body));
  auto* second_body = llvm::BasicBlock::Create(context, "", &function, first_body);
  builder.CreateCondBr(splits_fma(builder), second_body, first_body);
  builder.SetInsertPoint(second_body);
  llvm::CallInst* call =
      builder.CreateCall(second, to_vector_of<Value*>(make_pointer_range(function.args())));
  call->setCallingConv(second->getCallingConv());
  builder.CreateRet(call->getType()->isVoidTy() ? nullptr : call);
}

} // namespace

void allow_for_split_fma(llvm::Module& module) {
  for (llvm::Function* function : to_vector(make_pointer_range(module))) {
    if (any_of(instructions(function), [](Instruction& each) { return is_fma(&each); })) {
      add_second_body(*function);
    }
  }
}

} // namespace bif::passes
