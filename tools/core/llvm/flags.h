// The flags of Headers/spirv.h, as LLVM sees them.
#pragma once

#include <optional>

namespace llvm {
class Module;
} // namespace llvm

namespace bif::passes {

/// A flag with no value here keeps the one that the module gives it, or else is 0.
struct Flags {
  std::optional<bool> relaxed;
  std::optional<bool> apirs;
  std::optional<bool> flush_denormals;
};

/// Replaces every read of a flag, in either spelling, by a constant. Returns whether there was one.
bool fold_flags(llvm::Module& module, const Flags& flags);

/// Whether the module itself defines FastRelaxedMath, in either spelling, as set.
bool sets_relaxed_flag(const llvm::Module& module);

} // namespace bif::passes
