// The types that builtins take and return, and their names and sizes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

bool is_floating(Scalar scalar);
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
