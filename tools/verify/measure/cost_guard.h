// The counts that are saved, and the check that none has risen.
#pragma once

#include "tools/verify/measure/saved_costs.h"

namespace bif::measure {

struct GuardOptions {
  std::vector<std::string> functions = {}; ///< Narrows the rows, if it is not empty.
  std::filesystem::path ocloc = {};        ///< As xe::Compiler takes it.
};

struct GuardedCosts {
  std::string compiler;
  std::vector<Cost> costs = {};
  std::vector<std::string> left_out = {}; ///< The GPUs that this compiler does not know.
};

/// Our scalar floating-point builtins that are not primitives: every type and tier on bmg, relaxed
/// float on bmg, and the default tier on pvc. For a table of version 1, the rows that it had.
GuardedCosts guarded_costs(const GuardOptions& options = {}, bool for_version_1 = false);

struct Verdict {
  std::vector<std::string> failures;
  std::vector<std::string> remarks;
};

/// A row that the table lacks fails. With the table's compiler, so does any rise. With another, a
/// row whose SPIR-V is the table's cannot fail, and a changed row fails only beyond a margin. A
/// table of version 1 has no digests, so with another compiler none of its rows fails.
Verdict judge(const GuardedCosts& measured, const SavedCosts& saved);

} // namespace bif::measure
