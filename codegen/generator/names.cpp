#include "codegen/generator/names.h"

#include "codegen/generator/mangle.h"

#include <algorithm>

namespace bif::codegen {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

/// Functions that are instructions of core SPIR-V, and take its names.
constexpr Renaming core_instructions[] = {{"isnan", "IsNan"},
                                          {"isinf", "IsInf"},
                                          {"isfinite", "IsFinite"},
                                          {"isnormal", "IsNormal"},
                                          {"signbit", "SignBitSet"},
                                          {"any", "Any"},
                                          {"all", "All"},
                                          {"dot", "Dot"}};

/// A regular name, and the irregular one by which IGC or Triton also asks for it.
constexpr Renaming irregular_names[] = {
    {"__ocl_svml_log2", "__ocl_svml_log2_v2"},
    {"__ocl_svml_log10", "__ocl_svml_log10_v2"},
    {"__ocl_svml_rootn", "__ocl_svml_rootn_v2"},
    {"__ocl_svml_hypot", "__ocl_svml_hypot_la"},
    {"__ocl_svml_hypotf", "__ocl_svml_hypotf_la"},
    {"__builtin_spirv_OpenCL_divide_cr_f32_f32", "__builtin_spirv_divide_cr_f32_f32"},
    {"lgamma_rf", "lgammaf_r"}};

std::string look_up(std::span<const Renaming> table, std::string_view key) {
  const auto found = std::ranges::find(table, key, &Renaming::first);
  return std::string(found == table.end() ? "" : found->second);
}

std::string tier_suffix(Accuracy accuracy) {
  return accuracy == Accuracy::la ? "" : "_" + std::string(name_of(accuracy));
}

std::string legacy_suffix(const Overload& overload) {
  std::string text;
  for (const Type& type : overload.parameters) {
    text += "_" + legacy_name(type);
  }
  return text;
}

/// Loads and stores have their width in place of the n: vload4, vstore_half4_r.
std::string legacy_stem(const Overload& overload) {
  std::string stem = overload.row->name;
  if (overload.row->group == Group::memory && stem.starts_with('v') && overload.subject.width > 1) {
    stem.replace(stem.rfind('n'), 1, std::to_string(overload.subject.width));
  }
  return stem;
}

bool is_load(const Row& row) {
  return row.name.starts_with("vload");
}

/// Newer translators mangle types as the table has them. Older ones know no const, and no
/// unsigned type outside the integer instructions.
void add_mangled_names(const Overload& overload, std::vector<std::string>& all) {
  const Row& row = *overload.row;
  const std::string name = overloaded_name(overload);
  const bool is_const = std::ranges::any_of(row.parameters, &Pattern::is_const);
  all.push_back(mangle(name, overload.parameters, is_const));

  std::vector<Type> older = overload.parameters;
  if (row.group != Group::integer) {
    std::ranges::transform(older, older.begin(), catalogue::signless);
  }
  if (older != overload.parameters) {
    all.push_back(mangle(name, older));
  }
  if (row.name == "vload_halfn") {
    older.pop_back();
    all.push_back(mangle(name, older));
  }
}

/// The suffixes that may follow an `__imf_` name. A function with one tier answers to each that it
/// is tight enough for.
std::vector<std::string> imf_suffixes(const Overload& overload) {
  const Row& row = *overload.row;
  const Scalar type = overload.subject.scalar;
  if (overload.accuracy == Accuracy::cr) {
    return {"_ha"};
  }
  if (overload.accuracy != Accuracy::la) {
    return {tier_suffix(overload.accuracy)};
  }
  if (row.has("tiered") && traits_of(type).has_tiers) {
    return {"", "_la"};
  }
  std::vector<std::string> suffixes = {""};
  bool is_met = false; // Once a tier's bound is met, so are those of the looser tiers.
  for (const catalogue::Tier& tier : catalogue::all_tiers) {
    is_met = is_met || row.bound(type) <= tier.bounds[type];
    if (is_met && tier.offer != catalogue::Tier::Offer::if_named) {
      suffixes.push_back("_" + std::string(tier.name));
    }
  }
  return suffixes;
}

/// Names without overloading, for scalars. C and IMF pointers are generic; SVML's are private.
void add_c_names(const Overload& overload, std::string_view stem, std::vector<std::string>& all) {
  const catalogue::ScalarTraits& type = traits_of(overload.subject.scalar);
  const std::string name = std::string(stem).append(type.c_suffix);
  if (overload.space().value_or(Space::generic) == Space::generic) {
    if (overload.accuracy == Accuracy::la) {
      all.push_back(name);
    }
    for (const std::string& suffix : imf_suffixes(overload)) {
      all.push_back(std::string("__imf_").append(name).append(suffix));
    }
  }
  if (overload.space().value_or(Space::private_) == Space::private_ && !overload.is_primitive() &&
      type.has_tiers && overload.accuracy != Accuracy::cr) {
    all.push_back("__ocl_svml_" + name + tier_suffix(overload.accuracy));
  }
}

bool has_c_names(const Overload& overload) {
  const Group group = overload.row->group;
  return (group == Group::math || group == Group::special || group == Group::adapter) &&
         !overload.row->has("no-c") && overload.subject.width == 1;
}

void add_irregular_names(const Overload& overload, std::vector<std::string>& all) {
  for (const auto& [regular, irregular] : irregular_names) {
    if (overload.symbol == regular || std::ranges::count(all, regular) != 0) {
      all.emplace_back(irregular);
    }
  }
}

} // namespace

std::string symbol(const Overload& overload) {
  return std::string(catalogue::legacy_prefix) + legacy_stem(overload) +
         tier_suffix(overload.accuracy) + legacy_suffix(overload);
}

std::string overloaded_name(const Overload& overload) {
  const Row& row = *overload.row;
  if (const std::string core = look_up(core_instructions, row.name); !core.empty()) {
    return "__spirv_" + core;
  }
  return "__spirv_ocl_" + row.name + tier_suffix(overload.accuracy) +
         (is_load(row) ? "_R" + opencl_name(overload.result) : "");
}

std::vector<std::string> aliases(const Overload& overload) {
  const Row& row = *overload.row;
  std::vector<std::string> all;
  if (row.group != Group::adapter) {
    add_mangled_names(overload, all);
  }
  if (const std::string core = look_up(core_instructions, row.name); !core.empty()) {
    all.push_back("__builtin_spirv_Op" + core + legacy_suffix(overload));
  }
  if (has_c_names(overload)) {
    add_c_names(overload, row.adapted_name(), all);
    for (const std::string& stem : row.other_c_names) {
      add_c_names(overload, stem, all);
    }
  }
  add_irregular_names(overload, all);
  return all;
}

} // namespace bif::codegen
