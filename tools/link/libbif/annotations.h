// The accuracy and the rounding that calls ask for, and the annotations that linking them makes
// obsolete.
#pragma once

#include "tools/core/choice.h"
#include "tools/link/spirv/decorations.h"
#include "tools/link/spirv/editor.h"

#include <optional>
#include <unordered_set>

namespace bif::linker {

class Annotations {
public:
  Annotations(const spirv::Module& module, const spirv::Decorations& decorations)
      : module_(module), decorations_(decorations) {}

  /// The bound in ULP that FPMaxErrorDecorationINTEL puts on a result.
  [[nodiscard]] std::optional<double> max_error(spirv::Id result) const;
  [[nodiscard]] Rounding rounding(spirv::Id result) const;

  /// The instruction that gives `result` now meets its bound by itself.
  void settle(spirv::Id result) { settled_.insert(result); }
  /// That instruction is now a call, which the decorations of arithmetic do not apply to.
  void make_call(spirv::Id result) { calls_.insert(result); }
  /// `id` has gone, or has become something that its name and decorations no longer describe.
  void forget(spirv::Id id) { forgotten_.insert(id); }

  /// Removes what is obsolete, and SPV_INTEL_fp_max_error with the last of its decorations.
  void prune(spirv::Editor& editor) const;

private:
  [[nodiscard]] bool is_obsolete(spirv::Instruction instruction) const;

  const spirv::Module& module_;
  const spirv::Decorations& decorations_;
  std::unordered_set<spirv::Id> settled_;
  std::unordered_set<spirv::Id> calls_;
  std::unordered_set<spirv::Id> forgotten_;
};

} // namespace bif::linker
