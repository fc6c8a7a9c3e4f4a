// The linker cannot know which options the driver will get, and two of IGC's rewrite linked code.
// Its fast-math reorders sums and products, which makes 0 of a two-sum. Its unsafe math also splits
// every fma, and never fuses the parts again if a kernel of the module has the mode ContractionOff,
// as most have. Kernels rest on the exact product, so double exp(1) would be 2.
//
// So a builtin gets a second body, which is longer and withstands all that, and a probe chooses
// between the two. A probe is arithmetic on constants whose value tells what the compiler did to
// it. The compiler folds the probe and keeps one body, so the other costs nothing when it runs.

#include "codegen/passes/protect.h"

#include "codegen/passes/passes.h"
#include "codegen/passes/rewrite.h"
#include "codegen/passes/sources.h"

#include <llvm/Transforms/Utils/Cloning.h>

#include <bit>

namespace bif::passes {
namespace {

using llvm::Instruction;
using llvm::Value;

using Probe = Value*(llvm::IRBuilderBase&);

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

/// (k 2^-126) 2^126 is 0 for k = 2^-40, and is k if the compiler merges the two factors.
///
/// The bits of k are the last count of a loop, which a compiler knows only after it has merged
/// them.
Value* reorders(llvm::IRBuilderBase& builder) {
  constexpr auto last = std::bit_cast<std::uint32_t>(0x1p-40F);
  llvm::BasicBlock* before = builder.GetInsertBlock();
  const auto new_block = [before] {
    return llvm::BasicBlock::Create(before->getContext(), "", before->getParent());
  };
  llvm::BasicBlock* loop = new_block();
  llvm::BasicBlock* after = new_block();
  loop->moveAfter(before);
  after->moveAfter(loop);
  builder.CreateBr(loop);

  builder.SetInsertPoint(loop);
  llvm::PHINode* count = builder.CreatePHI(builder.getInt32Ty(), 2);
  Value* next = builder.CreateAdd(count, builder.getInt32(1));
  count->addIncoming(builder.getInt32(last - 3), before);
  count->addIncoming(next, loop);
  builder.CreateCondBr(builder.CreateICmpULT(next, builder.getInt32(last)), loop, after);

  builder.SetInsertPoint(after);
  llvm::Type* type = builder.getFloatTy();
  Value* small =
      builder.CreateFMul(builder.CreateBitCast(next, type), llvm::ConstantFP::get(type, 0x1p-126));
  Value* restored = builder.CreateFMul(small, llvm::ConstantFP::get(type, 0x1p126));
  return builder.CreateICmpNE(builder.CreateBitCast(restored, builder.getInt32Ty()),
                              builder.getInt32(0));
}

llvm::Function* second_body_of(llvm::Function& function) {
  llvm::ValueToValueMapTy unused;
  llvm::Function* second = llvm::CloneFunction(&function, unused);
  second->setLinkage(llvm::GlobalValue::InternalLinkage);
  spell_out_products(*second);
  hide_from_fast_math(*second);
  return second;
}

/// Makes the function call `second` instead, where the probe is true.
void divert(llvm::Function& function, Probe* probe, llvm::Function* second) {
  llvm::LLVMContext& context = function.getContext();
  llvm::BasicBlock* first_body = &function.getEntryBlock();
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(context, "", &function, first_body));
  auto* diversion = llvm::BasicBlock::Create(context, "", &function, first_body);
  builder.CreateCondBr(probe(builder), diversion, first_body);
  builder.SetInsertPoint(diversion);
  llvm::CallInst* call =
      builder.CreateCall(second, to_vector_of<Value*>(make_pointer_range(function.args())));
  call->setCallingConv(second->getCallingConv());
  builder.CreateRet(call->getType()->isVoidTy() ? nullptr : call);
}

bool has(llvm::Function& function, bool (*is_wanted)(const Value*)) {
  return any_of(instructions(function), [&](Instruction& each) { return is_wanted(&each); });
}

/// The first body withstands reordering at no cost, so only a split fma needs the second.
void protect_for_gpu(llvm::Function& function) {
  llvm::Function* second = has(function, is_fma) ? second_body_of(function) : nullptr;
  hide_from_fast_math(function);
  if (second != nullptr) {
    divert(function, splits_fma, second);
  }
}

/// Intel's CPU runtime folds no fma before it vectorises, and makes slower code round one. So here
/// the first body stays as it is, and any reordering chooses the second.
void protect_for_cpu(llvm::Function& function) {
  if (has(function, is_own_arithmetic)) {
    divert(function, reorders, second_body_of(function));
  }
}

} // namespace

/// It is the count of bits in the address of a constant.
Value* unknown_number(llvm::IRBuilderBase& builder) {
  constexpr unsigned constant_space = 2;
  llvm::Module& module = *builder.GetInsertBlock()->getModule();
  llvm::Type* type = builder.getInt32Ty();
  llvm::Constant* anchor = module.getOrInsertGlobal("bif.anchor", type, [&] {
    return new llvm::GlobalVariable(module, type, true, llvm::GlobalValue::InternalLinkage,
                                    builder.getInt32(0), "bif.anchor", nullptr,
                                    llvm::GlobalValue::NotThreadLocal, constant_space);
  });
  return builder.CreateUnaryIntrinsic(llvm::Intrinsic::ctpop,
                                      builder.Insert(new llvm::PtrToIntInst(anchor, type)));
}

void protect_from_options(llvm::Module& module, Machine machine) {
  for (llvm::Function* function : to_vector(make_pointer_range(module))) {
    (machine == Machine::gpu ? protect_for_gpu : protect_for_cpu)(*function);
  }
}

} // namespace bif::passes
