#include "tools/core/catalogue/lookup.h"

#include "tools/core/support/error.h"

namespace bif::catalogue {

const Function& function_named(std::string_view name) {
  if (const Function* function = find_function(name)) {
    return *function;
  }
  throw Error("unknown function '{}'; `bif list` names them", name);
}

Group group_named(std::string_view name) {
  if (const auto group = parse_group(name)) {
    return *group;
  }
  throw Error("unknown group '{}'; `bif list` shows each function's", name);
}

Scalar type_named(std::string_view name) {
  if (const auto type = parse_scalar(name)) {
    return *type;
  }
  throw Error("unknown type '{}'; types are spelled like f16, f32, f64, i32 and u8", name);
}

Scalar data_type(const Overload& overload) {
  const Scalar result = overload.result.scalar;
  const bool is_load = overload.function->group == Group::memory && result != Scalar::none;
  return is_load || is_floating(result) ? result : overload.parameters.front().scalar;
}

std::set<Scalar> data_types(const Function& function) {
  std::set<Scalar> types;
  for (const Overload& overload : overloads(function)) {
    types.insert(data_type(overload));
  }
  return types;
}

} // namespace bif::catalogue
