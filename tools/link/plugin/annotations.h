// What LLVM IR says of a call's accuracy, rounding and environment. Most of it is the SPIR-V
// translator's spelling of a decoration or a mode.
#pragma once

#include "tools/core/choice.h"

#include <llvm/ADT/DenseMap.h>

namespace llvm {
class Function;
class Instruction;
class Module;
} // namespace llvm

namespace bif::plugin {

/// From `fpbuiltin-max-error`. Throws if that is not a number of ULP.
std::optional<double> max_error_of(const llvm::Instruction& instruction);

Rounding rounding_of(const llvm::Instruction& instruction);

using Environments = llvm::DenseMap<const llvm::Function*, Environment>;

/// Each function's own, with those of everything that may call it.
Environments find_environments(const llvm::Module& module);

} // namespace bif::plugin
