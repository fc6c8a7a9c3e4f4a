#include "tools/passes/flags.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

#include <array>
#include <string>

namespace bif::passes {
namespace {

struct Spelling {
  const char* prefix;
  unsigned bits;
};
constexpr std::array<Spelling, 2> spellings{{{"__", 32}, {"__bif_flag_", 8}}};
const std::string relaxed_name = "FastRelaxedMath";

bool is_defined_as_set(const llvm::GlobalVariable* flag) {
  return flag != nullptr && flag->hasInitializer() && !flag->getInitializer()->isNullValue();
}

bool fold_flag(llvm::Module& module, const std::string& name, std::optional<bool> value) {
  bool changed = false;
  for (const Spelling& spelling : spellings) {
    llvm::GlobalVariable* flag = module.getNamedGlobal(spelling.prefix + name);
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
  return llvm::any_of(spellings, [&](const Spelling& spelling) {
    return is_defined_as_set(module.getNamedGlobal(spelling.prefix + relaxed_name));
  });
}

llvm::Value* read_relaxed_flag(llvm::IRBuilderBase& builder) {
  llvm::Module& module = *builder.GetInsertBlock()->getModule();
  const unsigned constant_space = llvm::Triple(module.getTargetTriple()).isNVPTX() ? 4 : 2;
  llvm::Value* is_set = builder.getFalse();
  for (const Spelling& spelling : spellings) {
    llvm::Type* type = builder.getIntNTy(spelling.bits);
    const std::string name = spelling.prefix + relaxed_name;
    llvm::Constant* flag = module.getOrInsertGlobal(name, type, [&] {
      return new llvm::GlobalVariable(module, type, true, llvm::GlobalValue::ExternalLinkage,
                                      nullptr, name, nullptr, llvm::GlobalValue::NotThreadLocal,
                                      constant_space);
    });
    is_set = builder.CreateOr(builder.CreateIsNotNull(builder.CreateLoad(type, flag)), is_set);
  }
  return is_set;
}

} // namespace bif::passes
