#include "tools/core/llvm/flags.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

#include <array>
#include <string>

namespace bif::passes {
namespace {

constexpr std::array prefixes = {"__", "__bif_flag_"};
const std::string relaxed_name = "FastRelaxedMath";

bool is_defined_as_set(const llvm::GlobalVariable* flag) {
  return flag != nullptr && flag->hasInitializer() && !flag->getInitializer()->isNullValue();
}

bool fold_flag(llvm::Module& module, const std::string& name, std::optional<bool> value) {
  bool changed = false;
  for (const char* prefix : prefixes) {
    llvm::GlobalVariable* flag = module.getNamedGlobal(prefix + name);
    if (flag == nullptr) {
      continue;
    }
    const bool is_set = value.value_or(is_defined_as_set(flag));
    for (llvm::User* user : llvm::make_early_inc_range(flag->users())) {
      if (auto* read = llvm::dyn_cast<llvm::LoadInst>(user)) {
        read->replaceAllUsesWith(llvm::ConstantInt::get(read->getType(), is_set ? 1 : 0));
        read->eraseFromParent();
        changed = true;
      }
    }
    // A strong definition is the consumer's own, and stays.
    if (flag->use_empty() && !flag->isStrongDefinitionForLinker()) {
      flag->eraseFromParent();
    }
  }
  return changed;
}

} // namespace

bool fold_flags(llvm::Module& module, const Flags& flags) {
  bool changed = fold_flag(module, relaxed_name, flags.relaxed);
  changed |= fold_flag(module, "APIRS", flags.apirs);
  changed |= fold_flag(module, "FlushDenormals", flags.flush_denormals);
  return changed;
}

bool sets_relaxed_flag(const llvm::Module& module) {
  return llvm::any_of(prefixes, [&](const char* prefix) {
    return is_defined_as_set(module.getNamedGlobal(prefix + relaxed_name));
  });
}

} // namespace bif::passes
