// Points a module's calls, divisions and square roots at the library's definitions.
#pragma once

#include "tools/core/options.h"

namespace llvm {
class Module;
} // namespace llvm

namespace bif::plugin {

/// Each gets the tier that its `fpbuiltin-max-error` asks for, or else the one of `options`. A
/// request that no tier meets is reported as an error in the module's context.
void resolve_calls(llvm::Module& module, const Options& options);

} // namespace bif::plugin
