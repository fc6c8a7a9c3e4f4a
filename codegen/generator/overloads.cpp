#include "codegen/generator/overloads.h"

#include "codegen/generator/names.h"
#include "tools/core/support/error.h"

#include <algorithm>
#include <unordered_set>

namespace bif::codegen {
namespace {

/// One value for each variable of a signature.
struct Binding {
  Type subject;
  std::uint8_t second_width = 1;
  Scalar size = Scalar::u64;
  Space space = Space::private_;
};

Type bind_value(std::string_view base, const Binding& binding) {
  const Scalar element = binding.subject.scalar;
  const std::uint8_t width = binding.subject.width;
  const std::size_t bytes = size_of(element);
  if (base == "W") {
    const auto integer =
        is_unsigned(element) ? catalogue::unsigned_integer : catalogue::signed_integer;
    return {integer(2 * bytes), width};
  }
  const std::pair<std::string_view, Type> meanings[] = {
      {"T", binding.subject},
      {"t", {element}},
      {"S", {catalogue::signed_integer(bytes), width}},
      {"U", {catalogue::unsigned_integer(bytes), width}},
      {"Tm", {element, binding.second_width}},
      {"Um", {catalogue::unsigned_integer(bytes), binding.second_width}},
      {"int", {Scalar::i32, width}},
      {"bool", {width == 1 ? Scalar::boolean : Scalar::i8, width}},
      {"truth", {Scalar::boolean}},
      {"size", {binding.size}},
      {"half", {Scalar::f16}},
      {"n", {Scalar::i32}},
      {"mode", {Scalar::i32}},
      {"void", {}},
  };
  for (const auto& [word, type] : meanings) {
    if (word == base) {
      return type;
    }
  }
  throw Error("unknown type '{}' in a signature", base);
}

Type bind_type(const Pattern& pattern, const Binding& binding) {
  Type type = bind_value(pattern.base, binding);
  if (pattern.is_pointer) {
    type.pointer = binding.space;
  }
  return type;
}

std::vector<Space> spaces(const Row& row) {
  using enum Space;
  const auto pointer = std::ranges::find_if(row.parameters, &Pattern::is_pointer);
  if (pointer == row.parameters.end()) {
    return {private_};
  }
  if (pointer->is_global) {
    return {global};
  }
  return pointer->is_const ? std::vector{private_, global, constant, local, generic}
                           : std::vector{private_, global, local, generic};
}

std::vector<Binding> bindings(const Row& row, Scalar element) {
  const auto second_widths = row.takes("Um") ? row.widths : std::vector<std::uint8_t>{1};
  const auto sizes =
      row.takes("size") ? std::vector{Scalar::u64, Scalar::u32} : std::vector{Scalar::u64};
  std::vector<Binding> all;
  for (const std::uint8_t width : row.widths) {
    for (const std::uint8_t second_width : second_widths) {
      for (const Scalar size : sizes) {
        for (const Space space : spaces(row)) {
          all.push_back({{element, width}, second_width, size, space});
        }
      }
    }
  }
  return all;
}

std::vector<Accuracy> tiers(const Row& row, Scalar element) {
  if (row.has("cr-only")) {
    return {Accuracy::cr};
  }
  const auto is_offered = [&](const catalogue::Tier& tier) {
    switch (tier.offer) {
    case catalogue::Tier::Offer::if_tiered:
      return row.has("tiered") && traits_of(element).has_tiers;
    case catalogue::Tier::Offer::if_named: // Unless the default tier is as tight already.
      return row.has(tier.name) && row.bound(element) > tier.bounds[element];
    case catalogue::Tier::Offer::always:
      break;
    }
    return true;
  };
  std::vector<Accuracy> offered;
  std::ranges::copy_if(catalogue::listed_tiers, std::back_inserter(offered), is_offered,
                       catalogue::tier_of);
  return offered;
}

Overload instantiate(const Row& row, Accuracy accuracy, const Binding& binding) {
  Overload overload;
  overload.row = &row;
  overload.accuracy = accuracy;
  overload.subject = binding.subject;
  overload.result = bind_type(row.result, binding);
  for (const Pattern& parameter : row.parameters) {
    overload.parameters.push_back(bind_type(parameter, binding));
  }
  overload.symbol = symbol(overload);
  overload.aliases = aliases(overload);
  return overload;
}

void check_names_differ(std::span<const Overload> overloads) {
  std::unordered_set<std::string_view> names;
  const auto claim = [&](std::string_view name) {
    if (!names.insert(name).second) {
      throw Error("two overloads are named {}", name);
    }
  };
  for (const Overload& overload : overloads) {
    claim(overload.symbol);
    for (const std::string& alias : overload.aliases) {
      claim(alias);
    }
  }
}

} // namespace

bool Overload::is_primitive() const {
  return row->has("primitive") && accuracy == Accuracy::la &&
         (subject.scalar != Scalar::f16 || !row->has("own-f16"));
}

std::optional<Space> Overload::space() const {
  const auto found =
      std::ranges::find_if(parameters, [](Type type) { return type.pointer.has_value(); });
  return found == parameters.end() ? std::nullopt : found->pointer;
}

std::vector<Overload> expand(std::span<const Row> rows) {
  std::vector<Overload> overloads;
  for (const Row& row : rows) {
    for (const Scalar element : row.types) {
      for (const Accuracy accuracy : tiers(row, element)) {
        for (const Binding& binding : bindings(row, element)) {
          overloads.push_back(instantiate(row, accuracy, binding));
        }
      }
    }
  }
  check_names_differ(overloads);
  return overloads;
}

} // namespace bif::codegen
