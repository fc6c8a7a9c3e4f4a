#include "tools/link/plugin/annotations.h"

#include "tools/core/spirv_modes.h"
#include "tools/core/support/error.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace bif::plugin {
namespace {

using Numbers = llvm::SmallVector<std::uint32_t>;

constexpr llvm::StringLiteral max_error_key = "fpbuiltin-max-error";
constexpr llvm::StringLiteral decorations_key = "spirv.Decorations";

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

/// The operands that are integers.
Numbers numbers_in(const llvm::MDNode& node) {
  Numbers numbers;
  for (const llvm::MDOperand& operand : node.operands()) {
    if (const auto* number = llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(operand)) {
      numbers.push_back(number->getLimitedValue(UINT32_MAX));
    }
  }
  return numbers;
}

std::vector<Numbers> decorations_in(const llvm::MDNode* list) {
  std::vector<Numbers> decorations;
  for (unsigned i = 0; list != nullptr && i < list->getNumOperands(); ++i) {
    if (const auto* decoration = llvm::dyn_cast_or_null<llvm::MDNode>(list->getOperand(i))) {
      decorations.push_back(numbers_in(*decoration));
    }
  }
  return decorations;
}

Environment own_environment(const llvm::Function& function) {
  // In VCFloatControl, bit 0 asks for the alternative mode and bits 4 and 5 give the rounding.
  constexpr unsigned rounding_bits = 0x31;
  unsigned control = 0;
  function.getFnAttribute("VCFloatControl").getValueAsString().getAsInteger(0, control);
  Environment environment = {.has_other_rounding = (control & rounding_bits) != 0,
                             .is_explicit_simd = function.hasFnAttribute("VCFunction") ||
                                                 function.hasMetadata("sycl_explicit_simd")};
  for (const Numbers& decoration : decorations_in(function.getMetadata(decorations_key))) {
    environment |= environment_from(decoration);
  }
  return environment;
}

/// Each is a function, a mode and the mode's operands.
void read_execution_modes(const llvm::Module& module, Environments& environments) {
  const llvm::NamedMDNode* modes = module.getNamedMetadata("spirv.ExecutionMode");
  for (unsigned i = 0; modes != nullptr && i < modes->getNumOperands(); ++i) {
    const llvm::MDNode& mode = *modes->getOperand(i);
    const Numbers numbers = numbers_in(mode);
    if (numbers.empty() || !changes_rounding(static_cast<spv::ExecutionMode>(numbers.front()))) {
      continue;
    }
    if (const auto* kernel =
            llvm::mdconst::dyn_extract_or_null<llvm::Function>(mode.getOperand(0))) {
      environments[kernel].has_other_rounding = true;
    }
  }
}

/// A call through a pointer may reach any function whose address is taken.
std::vector<const llvm::Function*> callees_of(const llvm::Function& caller) {
  std::vector<const llvm::Function*> callees;
  bool calls_pointer = false;
  for (const llvm::Instruction& instruction : instructions(caller)) {
    if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
      calls_pointer |= call->isIndirectCall();
      if (const auto* callee = llvm::dyn_cast<llvm::Function>(call->getCalledOperand())) {
        callees.push_back(callee);
      }
    }
  }
  if (calls_pointer) {
    llvm::copy_if(make_pointer_range(*caller.getParent()), std::back_inserter(callees),
                  [](const llvm::Function* function) { return function->hasAddressTaken(); });
  }
  return callees;
}

} // namespace

std::optional<double> max_error_of(const llvm::Instruction& instruction) {
  const std::optional<llvm::StringRef> text = max_error_text(instruction);
  double ulps = 0;
  if (text && (text->getAsDouble(ulps) || !(ulps >= 0))) {
    throw Error("{} is '{}', which is not a number of ULP", max_error_key.str(), text->str());
  }
  return text ? std::optional(ulps) : std::nullopt;
}

Rounding rounding_of(const llvm::Instruction& instruction) {
  for (const Numbers& decoration : decorations_in(instruction.getMetadata(decorations_key))) {
    if (decoration.size() == 2 &&
        static_cast<spv::Decoration>(decoration[0]) == spv::Decoration::FPRoundingMode) {
      return rounding_from(static_cast<spv::FPRoundingMode>(decoration[1]));
    }
  }
  // A strictfp call runs in whatever mode the program has set.
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  return call != nullptr && call->isStrictFP() ? Rounding::other : Rounding::unstated;
}

Environments find_environments(const llvm::Module& module) {
  Environments environments;
  std::vector<const llvm::Function*> changed;
  for (const llvm::Function& function : module) {
    environments[&function] = own_environment(function);
    changed.push_back(&function);
  }
  read_execution_modes(module, environments);
  while (!changed.empty()) {
    const llvm::Function& caller = *changed.back();
    changed.pop_back();
    const Environment inherited = environments.lookup(&caller);
    if (inherited == Environment()) {
      continue;
    }
    for (const llvm::Function* callee : callees_of(caller)) {
      const Environment before = environments.lookup(callee);
      environments[callee] |= inherited;
      if (environments.lookup(callee) != before) {
        changed.push_back(callee);
      }
    }
  }
  return environments;
}

} // namespace bif::plugin
