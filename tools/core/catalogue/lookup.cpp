#include "tools/core/catalogue/lookup.h"

#include "tools/core/support/error.h"

namespace bif::catalogue {

namespace {

[[noreturn]] void refuse_function(std::string_view name) {
  if (parse_group(name)) {
    throw Error("'{0}' is a group, not a function; see `bif list --group {0}`", name);
  }
  throw Error("unknown function '{}'; `bif list` names them", name);
}

/// OpenCL C puts a load's or a store's literal operands in its name: `vstore_half4_rte` is
/// `vstore_halfn_r`.
Meaning memory_meaning(std::string name) {
  constexpr std::array<std::string_view, 4> roundings = {"_rte", "_rtz", "_rtp", "_rtn"};
  Meaning meaning;
  for (int mode = 0; mode < std::ssize(roundings); ++mode) {
    if (name.ends_with(roundings[mode])) {
      meaning.rounding = mode;
      name.resize(name.size() - roundings[mode].size());
      break;
    }
  }
  for (const int width : all_widths) {
    if (const std::string digits = std::to_string(width); width > 1 && name.ends_with(digits)) {
      meaning.width = width;
      name.replace(name.size() - digits.size(), digits.size(), "n");
    }
  }
  meaning.function = find_function(meaning.rounding ? name + "_r" : name);
  return meaning;
}

} // namespace

bool Meaning::covers(const Overload& overload) const {
  return overload.function == function &&
         (!width || *width == std::max(overload.result.width, overload.parameters.front().width));
}

std::vector<Meaning> meanings_of(std::string_view name) {
  if (const Function* function = find_function(name)) {
    return {{function}};
  }
  const std::string text(name);
  if (const Meaning meaning = memory_meaning(text);
      meaning.function != nullptr && name.starts_with('v')) {
    return {meaning};
  }
  // OpenCL.std has an instruction for each kind of number, where OpenCL C overloads one name.
  std::vector<Meaning> meanings;
  for (const std::string& spelling :
       {"f" + text, "f" + text + "_common", "s_" + text, "u_" + text}) {
    const Function* function = find_function(spelling);
    if (function != nullptr &&
        (function->group == Group::common || function->group == Group::integer)) {
      meanings.push_back({function});
    }
  }
  if (!meanings.empty()) {
    return meanings;
  }
  if (const Overload* overload = find_overload(name)) {
    return {{overload->function}};
  }
  refuse_function(name);
}

const Function& function_named(std::string_view name) {
  if (const Function* function = find_function(name)) {
    return *function;
  }
  refuse_function(name);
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
  for (const Function& function : functions()) {
    for (const Scalar type : data_types(function)) {
      if (opencl_name({type}) == name) {
        return type;
      }
    }
  }
  throw Error(
      "unknown type '{}'; types are spelled like f16, f32, f64, i32 and u8, or float and uchar",
      name);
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
