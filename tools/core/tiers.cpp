#include "tools/core/tiers.h"

#include "tools/core/support/error.h"

#include <fmt/format.h>

#include <cmath>

namespace bif::linker {
namespace {

using catalogue::Group;
using catalogue::Overload;
using catalogue::Scalar;

double bound_in(Accuracy tier, const Overload& overload) {
  return catalogue::tier_of(tier).bounds[working_type(overload).scalar];
}

std::string list_tiers(const Overload& overload) {
  std::string list;
  for (const catalogue::Tier& each : catalogue::all_tiers) {
    if (const Overload* tier = find_tier(overload, each.accuracy)) {
      const double bound = max_error(*tier);
      list += fmt::format("{}{} ({})", list.empty() ? "" : ", ", each.name,
                          std::isinf(bound) ? "no bound in ULP" : fmt::format("{} ULP", bound));
    }
  }
  return list;
}

/// --accuracy speaks of the math and special functions, in float and double. By calling mad, the
/// user has asked for no accuracy at all.
bool follows_accuracy(const Overload& overload) {
  const Group group = overload.function->group;
  return (group == Group::math || group == Group::special || group == Group::adapter) &&
         traits_of(working_type(overload).scalar).has_tiers && overload.function->name != "mad";
}

} // namespace

const Overload& tier_within(const Overload& overload, double ulps) {
  const Overload* tier = loosest_within(overload, ulps);
  if (tier == nullptr) {
    throw Error("{} on {} has no tier within {} ULP; available: {}", overload.function->name,
                catalogue::opencl_name({working_type(overload).scalar}), ulps,
                list_tiers(overload));
  }
  return *tier;
}

const Overload& unrelaxed(const Overload& overload) {
  const bool is_relaxed = overload.accuracy == Accuracy::la &&
                          working_type(overload).scalar == Scalar::f32 &&
                          overload.function->has_relaxed;
  return is_relaxed ? tier_within(overload, bound_in(Accuracy::ha, overload)) : overload;
}

const Overload& tier_for(const Overload& overload, const Options& options) {
  if (options.correctly_rounded_divide_sqrt && working_type(overload).scalar == Scalar::f32) {
    if (const Overload* exact = find_tier(overload, Accuracy::cr)) {
      return *exact;
    }
  }
  if (options.accuracy == Accuracy::la || !follows_accuracy(overload)) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it lives in the catalogue.
    return overload;
  }
  if (options.accuracy == Accuracy::ep) {
    const Overload* loose = find_tier(overload, Accuracy::ep);
    return loose != nullptr ? *loose : overload;
  }
  return tier_within(overload, bound_in(options.accuracy, overload));
}

} // namespace bif::linker
