#include "tools/link/plugin/import.h"

#include "tools/core/catalogue/catalogue.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/Triple.h>

namespace bif::plugin {
namespace {

bool is_builtin_declaration(const llvm::Function& function) {
  return function.isDeclaration() && catalogue::find_overload(function.getName()) != nullptr;
}

/// The SPIR code depends on no pointer size, and serves LLVM's SPIR-V back end as well.
bool can_link(const llvm::Triple& module, const llvm::Triple& library) {
  return library.isNVPTX() ? module.getArch() == library.getArch()
                           : module.isSPIR() || module.isSPIRV();
}

/// Hides each function whose name the module uses for something else, such as a variable `y0`.
void hide_namesakes(llvm::Module& library, const llvm::Module& module) {
  for (const llvm::GlobalValue& value : module.global_values()) {
    llvm::Function* namesake = library.getFunction(value.getName());
    if (namesake != nullptr && !namesake->isDeclaration() &&
        namesake->getFunctionType() != value.getValueType()) {
      namesake->setLinkage(llvm::GlobalValue::InternalLinkage);
    }
  }
}

std::unique_ptr<llvm::Module> open_library(llvm::Module& module, const std::string& path) {
  llvm::SMDiagnostic diagnostic;
  std::unique_ptr<llvm::Module> library =
      llvm::getLazyIRFileModule(path, diagnostic, module.getContext());
  if (!library) {
    module.getContext().emitError("bif: " + path + ": " + diagnostic.getMessage());
    return nullptr;
  }
  if (!can_link(llvm::Triple(module.getTargetTriple()), llvm::Triple(library->getTargetTriple()))) {
    module.getContext().emitError("bif: " + path + " is for " + library->getTargetTriple() +
                                  ", but the module is for '" + module.getTargetTriple() + "'");
    return nullptr;
  }
  library->setTargetTriple(module.getTargetTriple());
  library->setDataLayout(module.getDataLayout());
  hide_namesakes(*library, module);
  return library;
}

} // namespace

std::vector<llvm::Function*> import_builtins(llvm::Module& module,
                                             const std::string& library_path) {
  std::unique_ptr<llvm::Module> library =
      llvm::any_of(module, is_builtin_declaration) ? open_library(module, library_path) : nullptr;
  std::vector<llvm::Function*> copies;
  if (!library) {
    return copies;
  }
  const auto internalise = [&](llvm::Module& linked, const llvm::StringSet<>& names) {
    for (llvm::Function& function : linked) {
      if (names.contains(function.getName()) && !function.isDeclaration()) {
        function.setLinkage(llvm::GlobalValue::InternalLinkage);
        copies.push_back(&function);
      }
    }
  };
  // The linker reports its own errors to the context.
  llvm::Linker::linkModules(module, std::move(library), llvm::Linker::LinkOnlyNeeded, internalise);
  return copies;
}

} // namespace bif::plugin
