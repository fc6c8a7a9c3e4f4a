// Copies what a module calls from the bitcode library.
#pragma once

#include <string>
#include <vector>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace bif::plugin {

/// Returns the copies, which are internal. The module's own definitions are never replaced. A
/// failure is reported as an error in the module's context.
std::vector<llvm::Function*> import_builtins(llvm::Module& module, const std::string& library_path);

} // namespace bif::plugin
