#include "tools/core/catalogue/types.h"

#include <algorithm>
#include <array>
#include <bit>

namespace bif::catalogue {
namespace {

template <std::size_t N>
using Names = std::array<std::string_view, N>;

constexpr Names<5> space_names = {"private", "global", "constant", "local", "generic"};
constexpr Names<10> group_names = {"math",    "half",       "native", "common",  "geometric",
                                   "integer", "relational", "memory", "special", "adapter"};

constexpr std::array signed_integers = {Scalar::i8, Scalar::i16, Scalar::i32, Scalar::i64};
constexpr std::array unsigned_integers = {Scalar::u8, Scalar::u16, Scalar::u32, Scalar::u64};

template <class Enum>
std::size_t index(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum>
std::optional<Enum> parse(const auto& names, std::string_view text, auto... projection) {
  const auto found = std::ranges::find(names, text, projection...);
  if (found == names.end()) {
    return std::nullopt;
  }
  return static_cast<Enum>(found - names.begin());
}

} // namespace

std::string_view name(Scalar scalar) {
  return traits_of(scalar).name;
}
std::string_view name(Space space) {
  return space_names.at(index(space));
}
std::string_view name(Group group) {
  return group_names.at(index(group));
}

std::optional<Scalar> parse_scalar(std::string_view text) {
  return parse<Scalar>(scalar_traits, text, &ScalarTraits::name);
}
std::optional<Group> parse_group(std::string_view text) {
  return parse<Group>(group_names, text);
}

std::string opencl_name(Type type) {
  std::string text(traits_of(type.scalar).opencl_name);
  if (type.width > 1) {
    text += std::to_string(type.width);
  }
  return type.pointer ? "__" + std::string(name(*type.pointer)) + " " + text + "*" : text;
}

std::string legacy_name(Type type) {
  std::string text = type.pointer ? "p" + std::to_string(index(*type.pointer)) : "";
  if (type.width > 1) {
    text += "v" + std::to_string(type.width);
  }
  return text.append(name(signless(type).scalar));
}

bool is_integer(Scalar scalar) {
  return scalar >= Scalar::i8 && scalar <= Scalar::u64;
}

bool is_unsigned(Scalar scalar) {
  return std::ranges::find(unsigned_integers, scalar) != unsigned_integers.end();
}

std::size_t size_of(Scalar scalar) {
  return traits_of(scalar).bytes;
}
std::size_t size_of(Type type) {
  return size_of(type.scalar) * std::bit_ceil(type.width);
}

Scalar signed_integer(std::size_t bytes) {
  return signed_integers.at(std::countr_zero(bytes));
}
Scalar unsigned_integer(std::size_t bytes) {
  return unsigned_integers.at(std::countr_zero(bytes));
}

Type signless(Type type) {
  if (is_unsigned(type.scalar)) {
    type.scalar = signed_integer(size_of(type.scalar));
  }
  return type;
}

} // namespace bif::catalogue
