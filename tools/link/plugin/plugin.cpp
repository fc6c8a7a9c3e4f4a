// The pass `bif-import`, for `opt -load-pass-plugin` and `clang -fpass-plugin`. See docs/llvm.md.

#include "tools/core/llvm/flags.h"
#include "tools/core/targets.h"
#include "tools/link/plugin/import.h"
#include "tools/link/plugin/resolve.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/PassPlugin.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>
#include <llvm/TargetParser/Triple.h>
#include <llvm/Transforms/Scalar/ADCE.h>
#include <llvm/Transforms/Scalar/InstSimplifyPass.h>
#include <llvm/Transforms/Scalar/SCCP.h>
#include <llvm/Transforms/Scalar/SimplifyCFG.h>

#include <dlfcn.h>

namespace bif::plugin {
namespace {

namespace cl = llvm::cl;

const std::string target_help = list_targets() + "; by default, from the triple";
cl::opt<std::string> target("bif-target", cl::desc(target_help));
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

std::string target_name(const llvm::Module& module) {
  const bool is_spir = !llvm::Triple(module.getTargetTriple()).isNVPTX();
  const auto* usual = std::ranges::find(target_list, is_spir, &TargetInfo::is_spir);
  return target.empty() ? std::string(usual->name) : target.getValue();
}

std::string library_path(const llvm::Module& module) {
  if (!library.empty()) {
    return library;
  }
  Dl_info plugin{};
  dladdr(&library, &plugin);
  llvm::SmallString<256> path(llvm::sys::path::parent_path(plugin.dli_fname));
  llvm::sys::path::append(path, "libbif-" + target_name(module) + ".bc");
  return std::string(path);
}

/// Removes the variants that the flags did not choose, even where no optimisation follows.
void simplify(std::vector<llvm::Function*>& copies, llvm::FunctionAnalysisManager& analyses) {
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

/// The SPIR-V translator merges functions of one name, even internal ones, so a module that is
/// joined to another could run the other's variant. Each name gets a hash of all the copies' code.
void name_by_contents(const std::vector<llvm::Function*>& copies) {
  std::string code;
  llvm::raw_string_ostream stream(code);
  for (const llvm::Function* function : copies) {
    stream << *function;
  }
  const std::string suffix = "." + llvm::utohexstr(llvm::xxh3_64bits(code), true);
  for (llvm::Function* function : copies) {
    function->setName(function->getName() + suffix);
  }
}

/// Intel's CPU runtime miscompiles the calls that tools/link/libbif/fragile_calls.h describes, and
/// the copies may make a function too long for it to inline unasked.
void inline_fragile_calls(llvm::Module& module) {
  const auto has_three_lanes = [](const llvm::Type* type) {
    const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
    return vector != nullptr && vector->getNumElements() == 3;
  };
  for (llvm::Function& function : module) {
    const llvm::FunctionType* type = function.getFunctionType();
    if (!function.isDeclaration() && !function.hasFnAttribute(llvm::Attribute::NoInline) &&
        (llvm::any_of(type->subtypes(), has_three_lanes) ||
         llvm::any_of(type->params(), std::mem_fn(&llvm::Type::isAggregateType)))) {
      function.addFnAttr(llvm::Attribute::AlwaysInline);
    }
  }
}

struct ImportPass : llvm::PassInfoMixin<ImportPass> {
  static llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager& analyses) {
    const LeftCalls left = resolve_calls(
        module, {.accuracy = accuracy,
                 .relaxed = if_given(relaxed).value_or(passes::sets_relaxed_flag(module)),
                 .correctly_rounded_divide_sqrt = rounded});
    std::vector<llvm::Function*> copies = import_builtins(module, library_path(module));
    restore_names(module, left);
    if (const auto* row = std::ranges::find(target_list, target_name(module), &TargetInfo::name);
        row != target_list.end() && row->is_for_cpus && !copies.empty()) {
      inline_fragile_calls(module);
    }
    passes::fold_flags(
        module, {.relaxed = if_given(relaxed), .apirs = {}, .flush_denormals = if_given(flush)});
    simplify(copies,
             analyses.getResult<llvm::FunctionAnalysisManagerModuleProxy>(module).getManager());
    name_by_contents(copies);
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
