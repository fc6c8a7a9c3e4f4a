// What the library holds: every function with its bounds, and every overload with its names.
#pragma once

#include "tools/core/catalogue/bounds.h"
#include "tools/core/catalogue/types.h"
#include "tools/core/options.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace bif::catalogue {

/// How the symbol of every overload starts.
inline constexpr std::string_view legacy_prefix = "__builtin_spirv_OpenCL_";

struct Function {
  std::string_view name; ///< As the OpenCL.std grammar spells it, or `j0`, `isnan`, `divide`.
  Group group = Group::math;
  std::optional<std::uint32_t> opcode; ///< In OpenCL.std.
  Bounds bounds; ///< Ours, in the default tier. 0 is exact, and infinity is no bound in ULP.
  bool has_relaxed = false;  ///< It is in the specification's relaxed table.
  bool is_primitive = false; ///< Left to the device, unless Options::link_primitives is set.
  /// As its row has them: OpenCL's own, which are all that a driver promises, or those of a
  /// function whose error is not counted in ULP.
  Bounds stated_bounds;
  Bounds bounds_per_lane; ///< Added to either, for each lane of a geometric function's argument.
  RelaxedBound relaxed;
};

struct Overload {
  const Function* function = nullptr;
  Accuracy accuracy = Accuracy::la;
  Type result;
  std::span<const Type> parameters; ///< Literal operands (n, a rounding mode) are trailing i32.
  std::string_view symbol;          ///< The definition: `__builtin_spirv_OpenCL_pow_ha_f32_f32`.
  std::span<const std::string_view> aliases; ///< Every other name that resolves to it.
  bool is_primitive = false; ///< As its function is, except for half fma and the cr tier.
};

std::span<const Function> functions();
const Function* find_function(std::string_view name);
const Function* find_instruction(std::uint32_t opcode);

/// Grouped by function, in the order of functions().
std::span<const Overload> overloads();
std::span<const Overload> overloads(const Function& function);

/// The overload that has `name` as its symbol or as an alias, or null.
const Overload* find_overload(std::string_view name);

/// The overload of exactly this tier and these types, or null. Signedness is ignored, as in SPIR-V.
const Overload* find_overload(const Function& function, Accuracy accuracy, Type result,
                              std::span<const Type> parameters);

/// The overload of the same function and types in another tier, or null.
const Overload* find_tier(const Overload& overload, Accuracy accuracy);

/// The type that an overload works in: its first floating-point argument, or else its result.
Type working_type(const Overload& overload);

/// Whether a name spells out its tier, as `__imf_sinf_la` does, so that no option may change it.
bool spells_tier(std::string_view name);

/// The bound in ULP of an overload's precise variant.
double max_error(const Overload& overload);

/// The bound that an overload's row states, at its type and width.
double stated_error(const Overload& overload);

/// The loosest tier of `overload`, at the same types, that errs by at most `ulps`, or null.
const Overload* loosest_within(const Overload& overload, double ulps);

} // namespace bif::catalogue
