#include "tools/core/catalogue/catalogue.h"

#include "tools/core/catalogue/data.h"

#include <algorithm>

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
  return overload != nullptr &&
         (overload->accuracy != Accuracy::la || name.starts_with("__ocl_svml_") ||
          name.ends_with("_la") || name.ends_with("_ha") || name.ends_with("_ep"));
}

double max_error(const Overload& overload) {
  const Type type = working_type(overload);
  switch (overload.accuracy) {
  case Accuracy::cr:
    return 0.5;
  case Accuracy::ha:
    return 1;
  case Accuracy::ep:
    return type.scalar == Scalar::f64 ? 0x1p26 : 0x1p12;
  case Accuracy::la:
    break;
  }
  return bound_for(overload.function->bounds, type.scalar) +
         bound_for(overload.function->bounds_per_lane, type.scalar) * type.width;
}

const Overload* loosest_within(const Overload& overload, double ulps) {
  // A request under 4 ULP means ha, even for a function whose default tier would meet it.
  const bool skips_default = ulps < 4 && find_tier(overload, Accuracy::ha) != nullptr;
  for (const Accuracy accuracy : {Accuracy::ep, Accuracy::la, Accuracy::ha, Accuracy::cr}) {
    if (accuracy == Accuracy::la && skips_default) {
      continue;
    }
    const Overload* candidate = find_tier(overload, accuracy);
    if (candidate != nullptr && max_error(*candidate) <= ulps) {
      return candidate;
    }
  }
  return nullptr;
}

} // namespace bif::catalogue
