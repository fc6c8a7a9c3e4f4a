// The one list of targets, and what the host's tools may ask of each.
#pragma once

#include "tools/core/options.h"

#include <array>
#include <string>
#include <vector>

namespace bif {

struct TargetInfo {
  std::string_view name;
  bool is_spir = false; ///< Its bitcode serves SPIR and SPIR-V modules. Otherwise it serves NVPTX.
  bool is_packed = false;   ///< The archive holds its SPIR-V, so `bif link` and libbif serve it.
  bool is_for_cpus = false; ///< Its code may be made longer to suit a CPU runtime.
  /// Its header sets `approximate_instructions`, so its relaxed builtins have a GPU's bounds.
  bool approximates = false;
  bool has_intel_extensions = false; ///< `bif cc` compiles for it as an Intel GPU's driver would.
};

/// A Target is the number of its row; it needs an enumerator only where code names it. The C
/// interface numbers the packed targets in this order, so a new row goes last.
inline constexpr std::array target_list = {
    TargetInfo{.name = "generic", .is_spir = true, .is_packed = true, .is_for_cpus = true},
    TargetInfo{.name = "intel-gpu",
               .is_spir = true,
               .is_packed = true,
               .approximates = true,
               .has_intel_extensions = true},
    TargetInfo{.name = "nvptx", .approximates = true},
};

constexpr const TargetInfo& info_of(Target target) {
  return target_list.at(static_cast<std::size_t>(target));
}

static_assert(info_of(Target::generic).name == "generic" &&
              info_of(Target::intel_gpu).name == "intel-gpu" &&
              info_of(Target::nvptx).name == "nvptx");

using TargetCapability = bool TargetInfo::*;

/// In the order of the list. A null capability stands for every target.
constexpr std::vector<Target> targets_with(TargetCapability capability) {
  std::vector<Target> found;
  for (std::size_t row = 0; row < target_list.size(); ++row) {
    if (capability == nullptr || target_list[row].*capability) {
      found.push_back(static_cast<Target>(row));
    }
  }
  return found;
}

/// For messages and help: `generic, intel-gpu or nvptx`.
std::string list_targets(TargetCapability capability = nullptr,
                         std::string_view conjunction = "or");

} // namespace bif
