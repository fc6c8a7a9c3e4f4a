// The forms in which the library ships. Each starts from the units and wrappers in one module.
#pragma once

#include "tools/core/catalogue/catalogue.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace bif::library {

/// The overload's definition, or null.
llvm::Function* definition_of(llvm::Module& module, const catalogue::Overload& overload);

/// Defines a function `name` that calls the overload's definition, which must exist.
llvm::Function* add_alias(llvm::Module& module, const catalogue::Overload& overload,
                          std::string_view name);

/// Adds every alias.
void make_bitcode_library(llvm::Module& module);

/// Adds the aliases that the SPIR-V translator keeps, and tells it the type of each pointer.
void make_spirv_library(llvm::Module& module);

/// Leaves only the names that Mesa looks up.
void make_mesa_library(llvm::Module& module);

} // namespace bif::library
