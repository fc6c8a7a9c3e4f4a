// Points a module's calls, divisions and square roots at the library's definitions.
#pragma once

#include "tools/core/options.h"

#include <map>
#include <string>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace bif::plugin {

/// The calls that are left to the back end, though they use one of the library's names. They call
/// these nameless declarations for a while, so that importing the library does not define them.
using LeftCalls = std::map<std::string, llvm::Function*>;

/// Each gets what tools/core/choice.h decides. A request that no tier meets is reported as an error
/// in the module's context.
LeftCalls resolve_calls(llvm::Module& module, const Options& options);

/// Gives those declarations their names back, once the library is imported.
void restore_names(llvm::Module& module, const LeftCalls& left);

} // namespace bif::plugin
