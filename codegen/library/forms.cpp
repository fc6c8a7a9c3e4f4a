#include "codegen/library/forms.h"

#include "tools/core/llvm/types.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

namespace bif::library {
namespace {

using catalogue::Overload;

/// Older translators do not pass n to vload_halfn, so the name lacks its final `i`.
bool omits_width(const Overload& overload, std::string_view alias) {
  return overload.function->name == "vload_halfn" && !alias.ends_with('i');
}

/// LLVM's pointers have no type, so the translator takes one from the first use. This is that use.
void declare_pointees(llvm::Function& function, const Overload& overload) {
  llvm::IRBuilder<> builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (llvm::Argument& argument : function.args()) {
    const catalogue::Type type = overload.parameters[argument.getArgNo()];
    if (type.pointer) {
      builder.CreateGEP(value_type(*function.getParent(), type), &argument, builder.getInt32(0));
    }
  }
}

/// In a consumer, the first would forbid inlining, and the second would stop its vectoriser.
void drop_build_attributes(llvm::Function& function) {
  function.removeFnAttr("no-builtins");
  function.removeFnAttr(llvm::Attribute::NoImplicitFloat);
}

} // namespace

llvm::Function* definition_of(llvm::Module& module, const Overload& overload) {
  llvm::Function* function = module.getFunction(overload.symbol);
  return function != nullptr && !function->isDeclaration() ? function : nullptr;
}

llvm::Function* add_alias(llvm::Module& module, const Overload& overload, std::string_view name) {
  llvm::Function* target = definition_of(module, overload);
  const std::size_t omitted = omits_width(overload, name) ? 1 : 0;
  auto* type = llvm::FunctionType::get(
      target->getReturnType(), target->getFunctionType()->params().drop_back(omitted), false);
  auto* alias = llvm::Function::Create(type, llvm::GlobalValue::ExternalLinkage, name, module);
  alias->copyAttributesFrom(target);
  alias->setAttributes(
      target->getAttributes().removeParamAttributes(module.getContext(), alias->arg_size()));
  alias->addFnAttr(llvm::Attribute::AlwaysInline);

  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(module.getContext(), "", alias));
  llvm::SmallVector<llvm::Value*> arguments(llvm::make_pointer_range(alias->args()));
  arguments.resize(target->arg_size(), builder.getInt32(overload.result.width));
  llvm::CallInst* call = builder.CreateCall(target, arguments);
  call->setCallingConv(target->getCallingConv());
  builder.CreateRet(type->getReturnType()->isVoidTy() ? nullptr : call);
  return alias;
}

void make_bitcode_library(llvm::Module& module) {
  llvm::for_each(module, drop_build_attributes);
  for (const Overload& overload : catalogue::overloads()) {
    if (definition_of(module, overload) == nullptr) {
      continue;
    }
    for (const std::string_view name : overload.aliases) {
      // A consumer's own `sinf` wins in any kind of link.
      add_alias(module, overload, name)->setLinkage(llvm::GlobalValue::WeakODRLinkage);
    }
  }
}

void make_spirv_library(llvm::Module& module) {
  for (const Overload& overload : catalogue::overloads()) {
    llvm::Function* definition = definition_of(module, overload);
    if (definition == nullptr) {
      continue;
    }
    declare_pointees(*definition, overload);
    for (const std::string_view name : overload.aliases) {
      // The translator takes a mangled name for an instruction, and drops its definition.
      if (!name.starts_with("_Z")) {
        declare_pointees(*add_alias(module, overload, name), overload);
      }
    }
  }
}

} // namespace bif::library
