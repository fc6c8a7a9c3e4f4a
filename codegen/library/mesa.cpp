// Mesa lowers most of OpenCL.std itself, and looks the rest up by OpenCL C's mangled names.

#include "codegen/library/forms.h"
#include "tools/core/catalogue/mangled.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

#include <algorithm>

namespace bif::library {
namespace {

using catalogue::Group;
using catalogue::Overload;
using catalogue::Scalar;

constexpr std::string_view always_lowered[] = {
    "ceil",   "copysign", "fabs",      "fdim", "floor", "fmax",  "fmin", "mad",  "maxmag",
    "minmag", "nan",      "nextafter", "rint", "round", "rsqrt", "sqrt", "trunc"};

constexpr std::string_view looked_up_outside_math[] = {
    "half_sqrt",     "half_rsqrt",     "degrees",   "radians",   "step",
    "smoothstep",    "length",         "distance",  "normalize", "fast_length",
    "fast_distance", "fast_normalize", "s_mad_sat", "u_mad_sat"};

bool is_looked_up(const Overload& overload) {
  const catalogue::Function& function = *overload.function;
  if (overload.accuracy != Accuracy::la || !function.opcode) {
    return false;
  }
  if (function.name == "fma") {
    return overload.result.scalar != Scalar::f64;
  }
  return function.group == Group::math
             ? std::ranges::count(always_lowered, function.name) == 0
             : std::ranges::count(looked_up_outside_math, function.name) != 0;
}

std::string opencl_c_symbol(const Overload& overload) {
  catalogue::MangledName mangled = *catalogue::MangledName::parse(overload.aliases.front());
  mangled.name =
      overload.function->name.ends_with("_mad_sat") ? "mad_sat" : overload.function->name;
  return mangled.symbol();
}

/// Mesa asks for float fma only where the device has none, so it must not be the instruction.
void use_software_fma(llvm::Module& module) {
  llvm::Function* instruction = module.getFunction("__builtin_spirv_OpenCL_fma_f32_f32_f32");
  llvm::Function* software = module.getFunction("__bif_software_fma");
  if (instruction != nullptr && software != nullptr) {
    instruction->replaceAllUsesWith(software);
  }
}

/// x + 0 turns -0 into 0. Older Mesa drops the sum, so it is done on the bits instead.
void keep_added_zeros(llvm::Function& function) {
  using namespace llvm::PatternMatch;
  for (llvm::Instruction& sum : llvm::make_early_inc_range(instructions(function))) {
    llvm::Value* x = nullptr;
    if (match(&sum, m_FAdd(m_Value(x), m_PosZeroFP())) && !sum.getType()->isVectorTy()) {
      llvm::IRBuilder<> builder(&sum);
      const unsigned size = x->getType()->getScalarSizeInBits();
      llvm::Value* bits = builder.CreateBitCast(x, builder.getIntNTy(size));
      llvm::Value* is_negative_zero =
          builder.CreateICmpEQ(bits, builder.getInt(llvm::APInt::getSignMask(size)));
      sum.replaceAllUsesWith(builder.CreateSelect(is_negative_zero, sum.getOperand(1), x));
      sum.eraseFromParent();
    }
  }
}

void keep_only_mangled_names(llvm::Module& module) {
  for (llvm::Function& function : module) {
    if (!function.isDeclaration() && !function.getName().starts_with("_Z")) {
      function.setLinkage(llvm::GlobalValue::InternalLinkage);
    }
  }
  for (std::size_t before = 0; before != module.size();) {
    before = module.size();
    for (llvm::Function& function : llvm::make_early_inc_range(module)) {
      if (function.use_empty() && (function.hasLocalLinkage() || function.isDeclaration())) {
        function.eraseFromParent();
      }
    }
  }
}

} // namespace

void make_mesa_library(llvm::Module& module) {
  for (const Overload& overload : catalogue::overloads()) {
    if (is_looked_up(overload) && definition_of(module, overload) != nullptr) {
      add_alias(module, overload, opencl_c_symbol(overload));
    }
  }
  use_software_fma(module);
  llvm::for_each(module, keep_added_zeros);
  keep_only_mangled_names(module);
}

} // namespace bif::library
