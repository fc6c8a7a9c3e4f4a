// The parts of protect_from_options().
#pragma once

#include <llvm/IR/IRBuilder.h>

namespace bif::passes {

/// A number that is the same in every work-item, and unknown until the module is loaded.
llvm::Value* unknown_number(llvm::IRBuilderBase& builder);

/// Rewrites a function so that it is right although the driver splits each fma.
void spell_out_products(llvm::Function& function);

/// Writes arithmetic in a form that IGC's fast-math options do not reach. What is marked fast
/// stays.
void hide_from_fast_math(llvm::Function& function);

} // namespace bif::passes
