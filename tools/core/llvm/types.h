// The catalogue's types, as LLVM has them.
#pragma once

#include "tools/core/catalogue/catalogue.h"

namespace llvm {
class FunctionType;
class Module;
class Type;
} // namespace llvm

namespace bif::library {

/// The type of the value, or of the pointee.
llvm::Type* value_type(const llvm::Module& module, catalogue::Type type);

/// With the address spaces numbered as the module's target numbers them.
llvm::FunctionType* function_type(const llvm::Module& module, const catalogue::Overload& overload);

} // namespace bif::library
