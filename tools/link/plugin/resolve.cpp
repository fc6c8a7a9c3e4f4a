#include "tools/link/plugin/resolve.h"

#include "tools/core/catalogue/mangled.h"
#include "tools/core/llvm/types.h"
#include "tools/core/support/error.h"
#include "tools/link/plugin/annotations.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

namespace bif::plugin {
namespace {

using catalogue::Overload;
using catalogue::Scalar;

llvm::SmallVector<llvm::Value*> arguments_of(llvm::Instruction& instruction) {
  auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  return llvm::SmallVector<llvm::Value*>(call != nullptr ? call->args() : instruction.operands());
}

bool fits(const Overload& overload, llvm::Instruction& instruction) {
  const llvm::FunctionType* type = library::function_type(*instruction.getModule(), overload);
  return type->getReturnType() == instruction.getType() &&
         llvm::equal(type->params(),
                     llvm::map_range(arguments_of(instruction),
                                     [](llvm::Value* value) { return value->getType(); }));
}

const Overload* fitting(const catalogue::Function* function, Accuracy accuracy,
                        llvm::Instruction& instruction) {
  if (function == nullptr) {
    return nullptr;
  }
  const auto candidates = catalogue::overloads(*function);
  const auto found = llvm::find_if(candidates, [&](const Overload& overload) {
    return overload.accuracy == accuracy && fits(overload, instruction);
  });
  return found == candidates.end() ? nullptr : &*found;
}

/// OpenCL C's own `_Z3sinf`.
const Overload* find_opencl_c(const llvm::Function& callee) {
  auto mangled = catalogue::MangledName::parse(callee.getName());
  if (!mangled || callee.getParent()->getNamedMetadata("opencl.ocl.version") == nullptr) {
    return nullptr;
  }
  mangled->name.insert(0, "__spirv_ocl_");
  return catalogue::find_overload(mangled->symbol());
}

const Overload* named_by(const llvm::Function& declaration) {
  const Overload* overload = catalogue::find_overload(declaration.getName());
  return overload != nullptr ? overload : find_opencl_c(declaration);
}

/// The floating type of an operator, if the library knows it.
std::optional<catalogue::Type> operand_of(const llvm::Instruction& instruction) {
  for (const Scalar scalar : catalogue::floating_types) {
    for (const std::uint8_t width : catalogue::all_widths) {
      const catalogue::Type type = {scalar, width};
      if (library::value_type(*instruction.getModule(), type) == instruction.getType()) {
        return type;
      }
    }
  }
  return std::nullopt;
}

llvm::Function* declaration_called_by(llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
  return callee != nullptr && callee->isDeclaration() ? callee : nullptr;
}

/// The form, the function and the types. For what is no builtin, it has no overload and no operand.
Call classify(llvm::Instruction& instruction) {
  switch (instruction.getOpcode()) {
  case llvm::Instruction::FDiv:
    return {.form = Form::division,
            .overload = fitting(catalogue::find_function("divide"), Accuracy::cr, instruction),
            .operand = operand_of(instruction)};
  case llvm::Instruction::FAdd:
  case llvm::Instruction::FSub:
  case llvm::Instruction::FMul:
    return {.form = Form::sum_or_product, .operand = operand_of(instruction)};
  default:
    break;
  }
  const llvm::Function* callee = declaration_called_by(instruction);
  if (callee != nullptr && callee->isIntrinsic()) {
    const llvm::StringRef name = callee->getName().split('.').second.split('.').first;
    return {.form = Form::intrinsic,
            .overload = fitting(catalogue::find_function(name), Accuracy::la, instruction)};
  }
  const Overload* named = callee != nullptr ? named_by(*callee) : nullptr;
  if (named == nullptr) {
    return {};
  }
  const bool is_import = catalogue::find_overload(callee->getName()) != nullptr;
  // A C name says nothing of address spaces, so the call decides.
  return {.form = is_import ? Form::import : Form::instruction,
          .overload = fits(*named, instruction)
                          ? named
                          : fitting(named->function, named->accuracy, instruction),
          .names_tier = catalogue::spells_tier(callee->getName())};
}

void call_instead(const Overload& overload, llvm::Instruction& instruction) {
  llvm::Module& module = *instruction.getModule();
  const llvm::CallingConv::ID convention = llvm::Triple(module.getTargetTriple()).isNVPTX()
                                               ? llvm::CallingConv::C
                                               : llvm::CallingConv::SPIR_FUNC;
  llvm::CallInst* call =
      llvm::IRBuilder<>(&instruction)
          .CreateCall(
              module.getOrInsertFunction(overload.symbol, library::function_type(module, overload)),
              arguments_of(instruction));
  call->setCallingConv(convention);
  call->takeName(&instruction);
  instruction.replaceAllUsesWith(call);
  instruction.eraseFromParent();
}

void set_aside(llvm::CallInst& call, LeftCalls& left) {
  const llvm::Function& callee = *call.getCalledFunction();
  llvm::Function*& nameless = left[callee.getName().str()];
  if (nameless == nullptr) {
    nameless = llvm::Function::Create(callee.getFunctionType(), callee.getLinkage(),
                                      callee.getAddressSpace(), "", call.getModule());
    nameless->copyAttributesFrom(&callee);
  }
  call.setCalledFunction(nameless);
}

void resolve(llvm::Instruction& instruction, Environment environment, const Options& options,
             LeftCalls& left) {
  Call call = classify(instruction);
  if (call.overload == nullptr && !call.operand) {
    return;
  }
  call.max_error = max_error_of(instruction);
  call.rounding = rounding_of(instruction);
  call.environment = environment;
  if (const Overload* builtin = choose_builtin(call, options).builtin) {
    call_instead(*builtin, instruction);
  } else if (call.form == Form::import) {
    set_aside(llvm::cast<llvm::CallInst>(instruction), left);
  }
}

} // namespace

LeftCalls resolve_calls(llvm::Module& module, const Options& options) {
  const Environments environments = find_environments(module);
  LeftCalls left;
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(instructions(function))) {
      try {
        resolve(instruction, environments.lookup(&function), options, left);
      } catch (const Error& error) { // It must not unwind through LLVM.
        module.getContext().emitError("bif: in " + function.getName() + ": " + error.what());
      }
    }
  }
  for (llvm::Function& function : llvm::make_early_inc_range(module)) {
    if (function.isDeclaration() && function.use_empty() && named_by(function) != nullptr) {
      function.eraseFromParent();
    }
  }
  return left;
}

void restore_names(llvm::Module& module, const LeftCalls& left) {
  for (const auto& [name, declaration] : left) {
    if (llvm::Function* copy = module.getFunction(name)) {
      copy->setName(name + ".copy");
    }
    declaration->setName(name);
  }
}

} // namespace bif::plugin
