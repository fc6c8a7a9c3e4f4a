#include "codegen/passes/passes.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

#include <memory>

namespace bif::passes {

void optimise(llvm::Module& module, const char* pipeline) {
  const std::unique_ptr<LLVMOpaquePassBuilderOptions, void (*)(LLVMPassBuilderOptionsRef)> options(
      LLVMCreatePassBuilderOptions(), LLVMDisposePassBuilderOptions);
  LLVMPassBuilderOptionsSetLoopUnrolling(options.get(), 0);
  llvm::cantFail(
      llvm::unwrap(LLVMRunPasses(llvm::wrap(&module), pipeline, nullptr, options.get())));
}

} // namespace bif::passes
