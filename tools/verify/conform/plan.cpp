#include "tools/verify/conform/plan.h"

#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/error.h"
#include "tools/verify/conform/random.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace bif::conform {
namespace {

using catalogue::Overload;
using catalogue::Scalar;
using catalogue::selects;
using Overloads = std::vector<const Overload*>;

constexpr Mode all_modes[] = {Mode::precise, Mode::relaxed, Mode::flush, Mode::relaxed_flush};

std::string why_unsupported(Scalar type, const device::Variant& variant,
                            const device::DeviceInfo& device) {
  if (!device.has(type)) {
    return fmt::format("the device has no {}", catalogue::name(type));
  }
  return variant.driver_builtins ? "the driver has no such builtin"
                                 : "the device cannot run any of its overloads";
}

std::vector<device::Variant> variants(const Request& request, const device::DeviceInfo& device) {
  const bool only_precise = request.modes.empty() && request.effort.exhaustive;
  const std::vector<Mode> modes = only_precise ? std::vector{Mode::precise} : request.modes;
  std::vector<device::Variant> all;
  for (const Target target :
       request.targets.empty() ? std::vector{device.target} : request.targets) {
    for (const Mode mode : all_modes) {
      if (selects(modes, mode)) {
        all.push_back(variant_of(target, mode));
        all.back().driver_builtins = request.driver_builtins;
        all.back().driver_options = request.driver_options;
      }
    }
  }
  return all;
}

/// Building vector forms is most of a run's time, and they are the same wrappers in every row. So
/// a row that departs from the default in one of tier, relaxing and flushing keeps one of them,
/// and a row that departs in more keeps none.
void thin(Overloads& overloads, Mode mode, std::uint64_t seed) {
  const Overload& first = *overloads.front();
  const bool other_tier =
      catalogue::tier_of(first.accuracy).offer == catalogue::Tier::Offer::if_tiered;
  if ((other_tier && mode != Mode::precise) || mode == Mode::relaxed_flush) {
    overloads.resize(1);
  } else if ((other_tier || mode != Mode::precise) && overloads.size() > 2) {
    Random random(seed, fmt::format("{} {}", first.symbol, name(mode)));
    overloads = {&first, overloads[random.integer(1, std::ssize(overloads) - 1)]};
  }
}

Family plan_family(const catalogue::Function& function, Scalar type, const Request& request,
                   const device::Executor& executor) {
  Family family{&function, {}};
  for (const device::Variant& variant : variants(request, executor.info())) {
    const Mode mode = mode_of(variant);
    if (mode != Mode::precise && !catalogue::is_floating(type)) {
      continue;
    }
    for (const Accuracy accuracy : catalogue::listed_tiers) {
      Overloads overloads;
      for (const Overload& overload : catalogue::overloads(function)) {
        if (overload.accuracy == accuracy && data_type(overload) == type &&
            selects(request.widths, width_of(overload))) {
          overloads.push_back(&overload);
        }
      }
      const bool driver_lacks_tier = request.driver_builtins && accuracy != Accuracy::la;
      if (overloads.empty() || !selects(request.accuracies, accuracy) || driver_lacks_tier) {
        continue;
      }
      if (request.widths.empty()) {
        thin(overloads, mode, request.effort.seed);
      }
      family.rows.push_back(plan_row(overloads, variant, executor, request.effort));
      if (!family.rows.back().overloads.empty()) {
        family.parts = count_parts(*overloads.front(), request.effort);
      }
    }
  }
  return family;
}

} // namespace

device::Variant variant_of(Target target, Mode mode) {
  return {.options = {.target = target,
                      .relaxed = mode == Mode::relaxed || mode == Mode::relaxed_flush,
                      .flush_denormals = mode == Mode::flush || mode == Mode::relaxed_flush}};
}

Mode mode_of(const device::Variant& variant) {
  if (variant.options.relaxed) {
    return variant.options.flush_denormals ? Mode::relaxed_flush : Mode::relaxed;
  }
  return variant.options.flush_denormals ? Mode::flush : Mode::precise;
}

std::string_view name(Mode mode) {
  return std::array{"precise", "relaxed", "flush", "relaxed-flush"}[static_cast<std::size_t>(mode)];
}

Mode parse_mode(std::string_view text) {
  for (const Mode mode : all_modes) {
    if (text == name(mode)) {
      return mode;
    }
  }
  throw Error("unknown variant '{}'; the variants are precise, relaxed, flush and relaxed-flush",
              text);
}

int width_of(const Overload& overload) {
  int width = overload.result.width;
  for (const catalogue::Type& parameter : overload.parameters) {
    width = std::max<int>(width, parameter.width);
  }
  return width;
}

const Overload* usual_overload(const catalogue::Function& function, Scalar type, Accuracy accuracy,
                               std::span<const std::string> arguments) {
  std::ptrdiff_t lanes = 1;
  for (const std::string& argument : arguments) {
    lanes = std::max(lanes, std::ranges::count(argument, ',') + 1);
  }
  for (const Overload& overload : catalogue::overloads(function)) {
    if (data_type(overload) == type && overload.accuracy == accuracy &&
        width_of(overload) == lanes) {
      return &overload;
    }
  }
  return nullptr;
}

PlannedRow plan_row(Overloads overloads, device::Variant variant, const device::Executor& executor,
                    const Effort& effort) {
  const Overload& first = *overloads.front();
  variant.options.accuracy = first.accuracy;
  Result result;
  result.function = first.function->name;
  result.type = data_type(first);
  result.variant = variant;
  result.bound = effort.max_ulp.value_or(catalogue::max_error(first));

  result.omitted = std::erase_if(
      overloads, [&](const Overload* overload) { return !executor.supports(*overload, variant); });
  if (overloads.empty()) {
    result.skipped = why_unsupported(result.type, variant, executor.info());
  }
  std::set<int> widths;
  for (const Overload* overload : overloads) {
    widths.insert(width_of(*overload));
  }
  result.widths.assign(widths.begin(), widths.end());
  return {result, overloads};
}

std::vector<Family> make_plan(const Request& request, const device::Executor& executor) {
  for (const std::string& name : request.functions) {
    catalogue::function_named(name);
  }
  std::vector<Family> plan;
  const bool lane_wise_only =
      request.effort.exhaustive && request.functions.empty() && request.groups.empty();
  for (const catalogue::Function& function : catalogue::functions()) {
    if (!selects(request.functions, function.name) || !selects(request.groups, function.group) ||
        (lane_wise_only && !is_lane_wise(function))) {
      continue;
    }
    for (const Scalar type : data_types(function)) {
      if (selects(request.types, type)) {
        plan.push_back(plan_family(function, type, request, executor));
      }
    }
  }
  std::erase_if(plan, [](const Family& family) { return family.rows.empty(); });
  if (plan.empty()) {
    throw Error("no builtin matches the filters; `bif list` shows each one's types and tiers");
  }
  return plan;
}

} // namespace bif::conform
