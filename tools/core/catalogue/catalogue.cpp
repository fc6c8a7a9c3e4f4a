#include "tools/core/catalogue/catalogue.h"

#include "tools/core/catalogue/data.h"

#include <algorithm>
#include <ranges>

namespace bif::catalogue {
namespace {

template <class Element, class Predicate>
const Element* find_in(std::span<const Element> elements, Predicate matches) {
  const auto found = std::ranges::find_if(elements, matches);
  return found == elements.end() ? nullptr : &*found;
}

std::string_view spelling(NameIndex index) {
  const Overload& overload = overloads()[index.overload];
  return index.name == 0 ? overload.symbol : overload.aliases[index.name - 1];
}

double at_width(const Bounds& bounds, const Overload& overload) {
  const Type type = working_type(overload);
  return bounds[type.scalar] + overload.function->bounds_per_lane[type.scalar] * type.width;
}

} // namespace

const Function* find_function(std::string_view name) {
  return find_in(functions(), [&](const Function& function) { return function.name == name; });
}

const Function* find_instruction(std::uint32_t opcode) {
  return find_in(functions(), [&](const Function& function) { return function.opcode == opcode; });
}

std::span<const Overload> overloads(const Function& function) {
  return std::ranges::equal_range(overloads(), &function, {}, &Overload::function);
}

const Overload* find_overload(std::string_view name) {
  const auto found = std::ranges::equal_range(sorted_names(), name, {}, spelling);
  return found.empty() ? nullptr : &overloads()[found.front().overload];
}

const Overload* find_overload(const Function& function, Accuracy accuracy, Type result,
                              std::span<const Type> parameters) {
  return find_in(overloads(function), [&](const Overload& overload) {
    return overload.accuracy == accuracy && signless(overload.result) == signless(result) &&
           std::ranges::equal(overload.parameters, parameters, {}, signless, signless);
  });
}

const Overload* find_tier(const Overload& overload, Accuracy accuracy) {
  return find_overload(*overload.function, accuracy, overload.result, overload.parameters);
}

Type working_type(const Overload& overload) {
  const Type* argument = find_in(
      overload.parameters, [](Type type) { return is_floating(type.scalar) && !type.pointer; });
  return argument != nullptr ? *argument : overload.result;
}

bool spells_tier(std::string_view name) {
  const Overload* overload = find_overload(name);
  const std::string_view last_word = name.substr(name.rfind('_') + 1);
  return overload != nullptr &&
         (overload->accuracy != Accuracy::la || name.starts_with("__ocl_svml_") ||
          std::ranges::count(all_tiers, last_word, &Tier::name) != 0);
}

double max_error(const Overload& overload) {
  return overload.accuracy == Accuracy::la
             ? at_width(overload.function->bounds, overload)
             : tier_of(overload.accuracy).bounds[working_type(overload).scalar];
}

double stated_error(const Overload& overload) {
  return at_width(overload.function->stated_bounds, overload);
}

const Overload* loosest_within(const Overload& overload, double ulps) {
  // A request under the default tier's bound means ha, even for a function whose own bound in the
  // default tier would meet it.
  const bool skips_default = ulps < tier_of(Accuracy::la).bounds[working_type(overload).scalar] &&
                             find_tier(overload, Accuracy::ha) != nullptr;
  for (const Tier& tier : std::views::reverse(all_tiers)) {
    if (tier.accuracy == Accuracy::la && skips_default) {
      continue;
    }
    const Overload* candidate = find_tier(overload, tier.accuracy);
    if (candidate != nullptr && max_error(*candidate) <= ulps) {
      return candidate;
    }
  }
  return nullptr;
}

} // namespace bif::catalogue
