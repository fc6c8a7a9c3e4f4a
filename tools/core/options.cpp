#include "tools/core/options.h"

#include "tools/core/catalogue/bounds.h"
#include "tools/core/support/error.h"
#include "tools/core/targets.h"

#include <algorithm>

namespace bif {

std::string_view name_of(Target target) {
  return info_of(target).name;
}

std::string_view name_of(Accuracy accuracy) {
  return catalogue::tier_of(accuracy).name;
}

std::string list_targets(TargetCapability capability, std::string_view conjunction) {
  const std::vector<Target> targets = targets_with(capability);
  std::string list;
  for (const Target target : targets) {
    if (!list.empty()) {
      list += target == targets.back() ? " " + std::string(conjunction) + " " : ", ";
    }
    list += name_of(target);
  }
  return list;
}

Target parse_target(std::string_view name) {
  const auto* found = std::ranges::find(target_list, name, &TargetInfo::name);
  if (found == target_list.end()) {
    throw Error("unknown target '{}'; the targets are {}", name, list_targets(nullptr, "and"));
  }
  return static_cast<Target>(found - target_list.begin());
}

Accuracy parse_accuracy(std::string_view name) {
  const auto* found = std::ranges::find(catalogue::all_tiers, name, &catalogue::Tier::name);
  if (found == catalogue::all_tiers.end()) {
    throw Error("unknown accuracy '{}'; the tiers are ha, la and ep", name);
  }
  return found->accuracy;
}

} // namespace bif
