#include "tools/core/options.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <array>

namespace bif {
namespace {

constexpr std::array<std::string_view, 3> target_names = {"generic", "intel-gpu", "nvptx"};
constexpr std::array<std::string_view, 4> accuracy_names = {"cr", "ha", "la", "ep"};

} // namespace

std::string_view name_of(Target target) {
  return target_names.at(static_cast<std::size_t>(target));
}

std::string_view name_of(Accuracy accuracy) {
  return accuracy_names.at(static_cast<std::size_t>(accuracy));
}

Target parse_target(std::string_view name) {
  const auto* found = std::ranges::find(target_names, name);
  if (found == target_names.end()) {
    throw Error("unknown target '{}'; the targets are generic, intel-gpu and nvptx", name);
  }
  return static_cast<Target>(found - target_names.begin());
}

Accuracy parse_accuracy(std::string_view name) {
  const auto* found = std::ranges::find(accuracy_names, name);
  if (found == accuracy_names.end()) {
    throw Error("unknown accuracy '{}'; the tiers are ha, la and ep", name);
  }
  return static_cast<Accuracy>(found - accuracy_names.begin());
}

} // namespace bif
