// The pass `bif-import`, for `opt -load-pass-plugin` and `clang -fpass-plugin`. See docs/llvm.md.

#include "tools/core/llvm/flags.h"
#include "tools/link/plugin/import.h"
#include "tools/link/plugin/resolve.h"

#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/PassPlugin.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/TargetParser/Triple.h>
#include <llvm/Transforms/Scalar/ADCE.h>
#include <llvm/Transforms/Scalar/InstSimplifyPass.h>
#include <llvm/Transforms/Scalar/SCCP.h>
#include <llvm/Transforms/Scalar/SimplifyCFG.h>

#include <dlfcn.h>

namespace bif::plugin {
namespace {

namespace cl = llvm::cl;

cl::opt<std::string> target("bif-target",
                            cl::desc("generic, intel-gpu or nvptx; by default, from the triple"));
cl::opt<std::string>
    library("bif-library",
            cl::desc("The bitcode library; by default, the target's, beside the plugin"));
cl::opt<Accuracy> accuracy("bif-accuracy", cl::desc("The tier of calls that ask for none"),
                           cl::init(Accuracy::la),
                           cl::values(clEnumValN(Accuracy::ha, "ha", "1 ULP"),
                                      clEnumValN(Accuracy::la, "la", "4 ULP or better"),
                                      clEnumValN(Accuracy::ep, "ep", "Half the bits")));
cl::opt<bool> relaxed("bif-relaxed", cl::desc("Set FastRelaxedMath"));
cl::opt<bool> flush("bif-flush-denormals", cl::desc("Set FlushDenormals"));
cl::opt<bool> rounded("bif-correctly-rounded-divide-sqrt",
                      cl::desc("Round float divide and sqrt correctly"));

std::optional<bool> if_given(const cl::opt<bool>& option) {
  return option.getNumOccurrences() != 0 ? std::optional(option.getValue()) : std::nullopt;
}

std::string library_path(const llvm::Module& module) {
  if (!library.empty()) {
    return library;
  }
  const bool is_nvptx = llvm::Triple(module.getTargetTriple()).isNVPTX();
  const std::string usual = is_nvptx ? "nvptx" : "generic";
  Dl_info plugin{};
  dladdr(&library, &plugin);
  llvm::SmallString<256> path(llvm::sys::path::parent_path(plugin.dli_fname));
  llvm::sys::path::append(path, "libbif-" + (target.empty() ? usual : target.getValue()) + ".bc");
  return std::string(path);
}

/// Removes the variants that the flags did not choose, even where no optimisation follows.
void simplify(std::vector<llvm::Function*> copies, llvm::FunctionAnalysisManager& analyses) {
  llvm::FunctionPassManager passes;
  passes.addPass(llvm::SCCPPass());
  passes.addPass(llvm::InstSimplifyPass());
  passes.addPass(llvm::SimplifyCFGPass());
  passes.addPass(llvm::ADCEPass());
  for (llvm::Function* function : copies) {
    passes.run(*function, analyses);
    analyses.clear(*function, function->getName());
  }
  const auto erase_if_unused = [](llvm::Function* function) {
    const bool is_unused = function->use_empty();
    if (is_unused) {
      function->eraseFromParent();
    }
    return is_unused;
  };
  while (std::erase_if(copies, erase_if_unused) != 0) {
  }
}

struct ImportPass : llvm::PassInfoMixin<ImportPass> {
  static llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager& analyses) {
    resolve_calls(module, {.accuracy = accuracy,
                           .relaxed = if_given(relaxed).value_or(passes::sets_relaxed_flag(module)),
                           .correctly_rounded_divide_sqrt = rounded});
    std::vector<llvm::Function*> copies = import_builtins(module, library_path(module));
    passes::fold_flags(
        module, {.relaxed = if_given(relaxed), .apirs = {}, .flush_denormals = if_given(flush)});
    simplify(std::move(copies),
             analyses.getResult<llvm::FunctionAnalysisManagerModuleProxy>(module).getManager());
    return llvm::PreservedAnalyses::none();
  }

  static bool isRequired() { return true; }
};

void register_pass(llvm::PassBuilder& builder) {
  builder.registerPipelineParsingCallback([](llvm::StringRef name, llvm::ModulePassManager& passes,
                                             llvm::ArrayRef<llvm::PassBuilder::PipelineElement>) {
    if (name == "bif-import") {
      passes.addPass(ImportPass());
    }
    return name == "bif-import";
  });
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel) {
        passes.addPass(ImportPass());
      });
}

} // namespace
} // namespace bif::plugin

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "BiF", BIF_VERSION, bif::plugin::register_pass};
}
