// The functions that a module imports and the library has.
#pragma once

#include "tools/core/catalogue/catalogue.h"
#include "tools/link/spirv/module.h"

#include <map>

namespace bif::linker {

struct Import {
  std::string_view name;
  const spirv::Function* declaration = nullptr;
  const catalogue::Overload* overload = nullptr;
  /// Something other than a call may refer to it, such as a function pointer, so its id must live.
  bool escapes = false;
};

/// By id. A name that the module also defines is the user's own, and so is a C name of another
/// type. A reserved name of another type throws.
std::map<spirv::Id, Import> find_imports(const spirv::Module& module);

} // namespace bif::linker
