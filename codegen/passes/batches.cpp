#include "codegen/passes/passes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

namespace bif::passes {
namespace {

using llvm::Value;

/// The type of a parameter's array: its own, or that of the second result stored through it.
llvm::Type* element_type(llvm::Argument& parameter) {
  if (parameter.getType()->isPointerTy()) {
    for (llvm::User* user : parameter.users()) {
      if (auto* store = llvm::dyn_cast<llvm::StoreInst>(user)) {
        return store->getValueOperand()->getType();
      }
    }
    llvm::report_fatal_error(parameter.getParent()->getName() + " stores no second result");
  }
  return parameter.getType();
}

/// for (index = 0; index < count; ++index) results[index] = builtin(arrays[0][index], ...);
void add_batch(llvm::Function& builtin) {
  llvm::LLVMContext& context = builtin.getContext();
  llvm::IRBuilder<> builder(context);
  llvm::Type* pointer = builder.getPtrTy();
  auto* batch = llvm::Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), {pointer, pointer, builder.getInt64Ty()}, false),
      llvm::GlobalValue::ExternalLinkage, "bif_batch_" + builtin.getName(), builtin.getParent());
  for (const llvm::Attribute& attribute : builtin.getAttributes().getFnAttrs()) {
    if (attribute.isStringAttribute()) {
      batch->addFnAttr(attribute);
    }
  }
  batch->addParamAttr(0, llvm::Attribute::NoAlias);
  Value* results = batch->getArg(0);
  Value* count = batch->getArg(2);
  auto* entry = llvm::BasicBlock::Create(context, "entry", batch);
  auto* loop = llvm::BasicBlock::Create(context, "loop", batch);
  auto* exit = llvm::BasicBlock::Create(context, "exit", batch);

  builder.SetInsertPoint(entry);
  llvm::SmallVector<Value*> arrays;
  for (unsigned i = 0; i < builtin.arg_size(); ++i) {
    arrays.push_back(
        builder.CreateLoad(pointer, builder.CreateConstGEP1_32(pointer, batch->getArg(1), i)));
  }
  builder.CreateCondBr(builder.CreateIsNull(count), exit, loop);

  builder.SetInsertPoint(loop);
  llvm::PHINode* index = builder.CreatePHI(count->getType(), 2);
  llvm::SmallVector<Value*> arguments;
  for (auto [parameter, array] : llvm::zip(builtin.args(), arrays)) {
    llvm::Type* type = element_type(parameter);
    Value* element = builder.CreateInBoundsGEP(type, array, index);
    arguments.push_back(parameter.getType() == type ? builder.CreateLoad(type, element) : element);
  }
  llvm::CallInst* call = builder.CreateCall(&builtin, arguments);
  call->setAttributes(builtin.getAttributes().removeFnAttributes(context));
  call->addFnAttr(llvm::Attribute::AlwaysInline);
  Value* result =
      call->getType()->isIntegerTy(1) ? builder.CreateZExt(call, builder.getInt8Ty()) : call;
  builder.CreateStore(result, builder.CreateInBoundsGEP(result->getType(), results, index));
  Value* next = builder.CreateNUWAdd(index, builder.getInt64(1));
  index->addIncoming(builder.getInt64(0), entry);
  index->addIncoming(next, loop);
  builder.CreateCondBr(builder.CreateICmpEQ(next, count), exit, loop);

  builder.SetInsertPoint(exit);
  builder.CreateRetVoid();
}

} // namespace

void add_batches(llvm::Module& module) {
  // The host's calling convention hides vectors in other types, but the name still shows them.
  const llvm::Regex takes_vector("_v[0-9]+[fi][0-9]");
  llvm::SmallVector<llvm::Function*> builtins;
  for (llvm::Function& function : module) {
    if (function.isStrongDefinitionForLinker() && function.hasExternalLinkage() &&
        !takes_vector.match(function.getName())) {
      builtins.push_back(&function);
    }
  }
  for (llvm::Function* builtin : builtins) {
    add_batch(*builtin);
  }
  // That convention also packs pairs of floats into vectors, and then a loop does not vectorise.
  optimise(module, "always-inline,function(scalarizer)");
}

} // namespace bif::passes
