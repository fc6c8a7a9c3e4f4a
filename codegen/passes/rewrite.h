#pragma once

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

namespace bif::passes {

/// What replaces an instruction, built just before it. Null leaves the instruction in place.
using Rewrite = llvm::Value*(llvm::IRBuilderBase&, llvm::Instruction&);

inline void rewrite_all(llvm::Function& function, Rewrite* rewrite) {
  for (llvm::Instruction& instruction : llvm::make_early_inc_range(instructions(function))) {
    llvm::IRBuilder<> builder(&instruction);
    if (llvm::Value* replacement = rewrite(builder, instruction)) {
      instruction.replaceAllUsesWith(replacement);
      instruction.eraseFromParent();
    }
  }
}

inline void rewrite_all(llvm::Module& module, Rewrite* rewrite) {
  for (llvm::Function& function : module) {
    rewrite_all(function, rewrite);
  }
}

/// A call that the translator turns into an instruction.
inline llvm::Value* call_spirv(llvm::IRBuilderBase& builder, const std::string& mangled_name,
                               llvm::Type* result, llvm::ArrayRef<llvm::Value*> arguments) {
  const auto types = map_to_vector(arguments, [](llvm::Value* each) { return each->getType(); });
  llvm::FunctionCallee callee = builder.GetInsertBlock()->getModule()->getOrInsertFunction(
      mangled_name, llvm::FunctionType::get(result, types, false));
  llvm::cast<llvm::Function>(callee.getCallee())->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  llvm::CallInst* call = builder.CreateCall(callee, arguments);
  call->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  return call;
}

/// The same for one of OpenCL.std, whose result has the type of its arguments.
inline llvm::Value* call_instruction(llvm::IRBuilderBase& builder, const std::string& name,
                                     const char* mangled_types,
                                     llvm::ArrayRef<llvm::Value*> arguments) {
  const std::string function = "__spirv_ocl_" + name;
  return call_spirv(builder, "_Z" + std::to_string(function.size()) + function + mangled_types,
                    arguments.front()->getType(), arguments);
}

} // namespace bif::passes
