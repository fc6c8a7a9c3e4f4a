// What the library holds: every function with its bounds, and every overload with its names.
#pragma once

#include "tools/support/options.h"

#include <cstdint>
#include <optional>
#include <span>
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
  special
};

/// Errors in ULP for the default tier. 0.5 is correct rounding; infinity, no bound in ULP.
struct Bounds {
  double f16 = 0;
  double f32 = 0;
  double f64 = 0;
};

struct Function {
  std::string_view name; ///< As the OpenCL.std grammar spells it, or `j0`, `isnan`, `divide`.
  Group group = Group::math;
  std::optional<std::uint32_t> opcode; ///< In OpenCL.std.
  Bounds bounds;
  bool has_relaxed = false;  ///< It is in the specification's relaxed table.
  bool is_primitive = false; ///< Left to the device, unless Options::link_primitives is set.
};

struct Overload {
  const Function* function = nullptr;
  Accuracy accuracy = Accuracy::la;
  Type result;
  std::span<const Type> parameters; ///< Literal operands (n, a rounding mode) are trailing i32.
  std::string_view symbol;          ///< The definition: `__builtin_spirv_OpenCL_pow_ha_f32_f32`.
  std::span<const std::string_view> aliases; ///< Every other name that resolves to it.
};

std::span<const Function> functions();
const Function* find_function(std::string_view name);

/// Grouped by function, in the order of functions().
std::span<const Overload> overloads();
std::span<const Overload> overloads(const Function& function);

} // namespace bif::catalogue
