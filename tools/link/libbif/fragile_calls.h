// Keeps a module clear of the calls that Intel's CPU runtime cannot vectorise. The runtime inlines
// short functions, which hides its faults until linked builtins make a function long.
//
// It passes the wrong lanes if a parameter or the result is a vector of three, of any element. Such
// a function takes and returns four lanes instead, so a driver is as free to inline it as it was.
//
// It crashes on a parameter that is a structure or an array by value. Such a function is marked to
// be inlined, as all the library's own are. Pointers to any of these types are safe.
#pragma once

#include "tools/core/options.h"
#include "tools/link/spirv/module.h"

namespace bif::linker {

/// Whether any type of function in the module has such a parameter or result.
bool has_fragile_signature(const spirv::Module& module);

/// `module` is a linked one. It comes back unchanged if no function of it can have grown.
spirv::Words avoid_fragile_calls(const spirv::Module& module, Target target);

} // namespace bif::linker
