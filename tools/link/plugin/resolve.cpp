#include "tools/link/plugin/resolve.h"

#include "tools/core/catalogue/mangled.h"
#include "tools/core/llvm/types.h"
#include "tools/core/support/error.h"
#include "tools/core/tiers.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

namespace bif::plugin {
namespace {

using catalogue::Overload;
using catalogue::Scalar;

constexpr llvm::StringLiteral max_error_key = "fpbuiltin-max-error";

/// An attribute on a call; metadata on anything else.
std::optional<llvm::StringRef> max_error_text(const llvm::Instruction& instruction) {
  if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
      call != nullptr && call->hasFnAttr(max_error_key)) {
    return call->getFnAttr(max_error_key).getValueAsString();
  }
  const llvm::MDNode* node = instruction.getMetadata(max_error_key);
  if (node == nullptr) {
    return std::nullopt;
  }
  const auto* text = node->getNumOperands() == 1
                         ? llvm::dyn_cast_or_null<llvm::MDString>(node->getOperand(0))
                         : nullptr;
  return text != nullptr ? text->getString() : "";
}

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

/// OpenCL C's own `_Z3sinf`, unless the device does it in an instruction or two.
const Overload* find_opencl_c(const llvm::Function& callee) {
  auto mangled = catalogue::MangledName::parse(callee.getName());
  if (!mangled || callee.getParent()->getNamedMetadata("opencl.ocl.version") == nullptr) {
    return nullptr;
  }
  mangled->name.insert(0, "__spirv_ocl_");
  const Overload* overload = catalogue::find_overload(mangled->symbol());
  return overload != nullptr && (!overload->is_primitive || overload->function->name == "sqrt")
             ? overload
             : nullptr;
}

const Overload* named_by(const llvm::Function& declaration) {
  const Overload* overload = catalogue::find_overload(declaration.getName());
  return overload != nullptr ? overload : find_opencl_c(declaration);
}

/// An instruction that the library could do.
struct Site {
  const Overload* overload = nullptr;
  bool is_tier_fixed = false; ///< Its name says which.
  bool is_native = false;     ///< The back end does it, unless a tighter tier is wanted.
};

Site classify(llvm::Instruction& instruction) {
  if (instruction.getOpcode() == llvm::Instruction::FDiv) {
    return {.overload = fitting(catalogue::find_function("divide"), Accuracy::cr, instruction),
            .is_native = true};
  }
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
  if (callee == nullptr || !callee->isDeclaration()) {
    return {};
  }
  if (callee->isIntrinsic()) {
    const llvm::StringRef name = callee->getName().split('.').second.split('.').first;
    return {.overload = fitting(catalogue::find_function(name), Accuracy::la, instruction),
            .is_native = true};
  }
  const Overload* named = named_by(*callee);
  if (named == nullptr) {
    return {};
  }
  // A C name says nothing of address spaces, so the call decides.
  return {.overload = fits(*named, instruction)
                          ? named
                          : fitting(named->function, named->accuracy, instruction),
          .is_tier_fixed = catalogue::spells_tier(callee->getName())};
}

const Overload* by_options(const Site& site, const Options& options) {
  if (site.is_native) {
    const Overload& tier =
        linker::tier_for(*site.overload, {.correctly_rounded_divide_sqrt = true});
    const bool is_wanted = options.correctly_rounded_divide_sqrt && tier.accuracy == Accuracy::cr &&
                           tier.result.scalar == Scalar::f32;
    return is_wanted ? &tier : nullptr;
  }
  return site.is_tier_fixed ? site.overload : &linker::tier_for(*site.overload, options);
}

const Overload* by_request(const Site& site, llvm::StringRef text) {
  double ulps = 0;
  if (text.getAsDouble(ulps) || !(ulps >= 0)) {
    throw Error("{} is '{}', which is not a number of ULP", max_error_key.str(), text.str());
  }
  if (site.overload->function->name == "divide" &&
      ulps >= device_error(linker::Arithmetic::divide, site.overload->result.scalar)) {
    return nullptr;
  }
  return &linker::tier_within(*site.overload, ulps);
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

void resolve(llvm::Instruction& instruction, const Options& options) {
  const Site site = classify(instruction);
  if (site.overload == nullptr) {
    return;
  }
  const auto request = max_error_text(instruction);
  if (const Overload* chosen = request ? by_request(site, *request) : by_options(site, options)) {
    const bool keeps_bound = options.relaxed && (request || site.is_tier_fixed);
    call_instead(keeps_bound ? linker::unrelaxed(*chosen) : *chosen, instruction);
  }
}

} // namespace

void resolve_calls(llvm::Module& module, const Options& options) {
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(instructions(function))) {
      try {
        resolve(instruction, options);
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
}

} // namespace bif::plugin
