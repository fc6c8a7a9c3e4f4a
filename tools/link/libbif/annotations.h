// The accuracy that calls ask for, and the annotations that linking them makes obsolete.
#pragma once

#include "tools/link/spirv/editor.h"

#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace bif::linker {

class Annotations {
public:
  explicit Annotations(const spirv::Module& module);

  /// The bound in ULP that FPMaxErrorDecorationINTEL puts on a result.
  [[nodiscard]] std::optional<float> max_error(spirv::Id result) const;

  /// The instruction that gives `result` now meets its bound by itself.
  void settle(spirv::Id result) { settled_.insert(result); }
  /// `id` has gone, or has become something that its name and decorations no longer describe.
  void forget(spirv::Id id) { forgotten_.insert(id); }

  /// Removes what is obsolete, and SPV_INTEL_fp_max_error with the last of its decorations.
  void prune(spirv::Editor& editor) const;

private:
  [[nodiscard]] bool is_obsolete(spirv::Instruction instruction) const;

  const spirv::Module& module_;
  std::unordered_map<spirv::Id, float> max_errors_;
  std::unordered_set<spirv::Id> settled_;
  std::unordered_set<spirv::Id> forgotten_;
};

} // namespace bif::linker
