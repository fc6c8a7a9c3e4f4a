#pragma once

#include "codegen/pack/writer.h"
#include "tools/link/spirv/module.h"

namespace bif::pack {

/// Cuts what `module` exports into fragments, and defines its symbols for the `flavours`.
void cut(const spirv::Module& module, std::span<const Flavour> flavours, Writer& writer);

} // namespace bif::pack
