// The types that builtins take and return, and their names and sizes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace bif::catalogue {

enum class Scalar : std::uint8_t {
  none,
  boolean,
  i8,
  u8,
  i16,
  u16,
  i32,
  u32,
  i64,
  u64,
  f16,
  f32,
  f64
};

struct ScalarTraits {
  std::string_view name;
  std::string_view opencl_name;
  std::string_view mangled; ///< In the Itanium ABI.
  std::size_t bytes = 0;

  // Only a floating type has these.
  int precision = 0;              ///< Significand bits, the leading one included.
  int max_exponent = 0;           ///< Of the largest finite value.
  std::string_view c_suffix = {}; ///< As in `sinf`.
  bool has_tiers = false;         ///< A tiered function has more than the default tier in it.
};

/// The one description of each type, in the order of Scalar.
inline constexpr auto scalar_traits = std::to_array<ScalarTraits>({
    {"void", "void", "v", 0},
    {"bool", "bool", "b", 1},
    {"i8", "char", "c", 1},
    {"u8", "uchar", "h", 1},
    {"i16", "short", "s", 2},
    {"u16", "ushort", "t", 2},
    {"i32", "int", "i", 4},
    {"u32", "uint", "j", 4},
    {"i64", "long", "l", 8},
    {"u64", "ulong", "m", 8},
    {"f16", "half", "Dh", 2, 11, 15, "f16", false},
    {"f32", "float", "f", 4, 24, 127, "f", true},
    {"f64", "double", "d", 8, 53, 1023, "", true},
});

constexpr const ScalarTraits& traits_of(Scalar scalar) {
  return scalar_traits.at(static_cast<std::size_t>(scalar));
}

constexpr bool is_floating(Scalar scalar) {
  return traits_of(scalar).precision != 0;
}

inline constexpr auto floating_types = [] {
  constexpr auto others = std::ranges::count(scalar_traits, 0, &ScalarTraits::precision);
  std::array<Scalar, scalar_traits.size() - others> types = {};
  for (std::size_t i = 0, found = 0; i < scalar_traits.size(); ++i) {
    if (is_floating(static_cast<Scalar>(i))) {
      types.at(found++) = static_cast<Scalar>(i);
    }
  }
  return types;
}();

/// A value for each type. A type that is given none has T's zero.
template <class T>
class ByType {
public:
  constexpr ByType() = default;
  constexpr ByType(std::initializer_list<std::pair<Scalar, T>> values) {
    for (const auto& [type, value] : values) {
      (*this)[type] = value;
    }
  }

  static constexpr ByType every_floating(T value) {
    ByType all;
    for (const Scalar type : floating_types) {
      all[type] = value;
    }
    return all;
  }

  constexpr T& operator[](Scalar type) { return values_.at(static_cast<std::size_t>(type)); }
  constexpr T operator[](Scalar type) const { return values_.at(static_cast<std::size_t>(type)); }

private:
  std::array<T, scalar_traits.size()> values_ = {};
};

/// Numbered as SPIR numbers them.
enum class Space : std::uint8_t { private_ = 0, global = 1, constant = 2, local = 3, generic = 4 };

inline constexpr std::array<std::uint8_t, 6> all_widths = {1, 2, 3, 4, 8, 16};

/// A scalar or vector, or a pointer to one.
struct Type {
  Scalar scalar = Scalar::none;
  std::uint8_t width = 1;
  std::optional<Space> pointer = std::nullopt;

  bool operator==(const Type&) const = default;
};

enum class Group : std::uint8_t {
  math,
  half,
  native,
  common,
  geometric,
  integer,
  relational,
  memory,
  special,
  adapter ///< Another function under the signature that C gives it. It has no numerics of its own.
};

std::string_view name(Scalar scalar); ///< `u8`, `f32`
std::string_view name(Space space);   ///< `private`, `global`
std::string_view name(Group group);   ///< `math`
std::optional<Scalar> parse_scalar(std::string_view text);
std::optional<Group> parse_group(std::string_view text);

std::string opencl_name(Type type); ///< `uchar`, `__global float4*`
std::string legacy_name(Type type); ///< `i8`, `p1v4f32`: one token of a legacy symbol.

bool is_integer(Scalar scalar);
bool is_unsigned(Scalar scalar);

/// In bytes.
std::size_t size_of(Scalar scalar);
/// In bytes, of the value or the pointee. Three lanes take the room of four.
std::size_t size_of(Type type);

/// The integers of `bytes` bytes: 1, 2, 4 or 8.
Scalar signed_integer(std::size_t bytes);
Scalar unsigned_integer(std::size_t bytes);

/// `type` with an unsigned element made signed: the form in which SPIR-V types compare.
Type signless(Type type);

} // namespace bif::catalogue
