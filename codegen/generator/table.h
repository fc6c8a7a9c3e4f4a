// The rows of builtins.txt, whose heading explains the columns.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <string>
#include <vector>

namespace bif::codegen {

using catalogue::Group;
using catalogue::Scalar;
using catalogue::Space;
using catalogue::Type;

/// The result or one parameter of a signature, such as `const t*`.
struct Pattern {
  std::string base;
  bool is_pointer = false;
  bool is_const = false;
  bool is_global = false;
};

struct Row {
  std::string name;
  Group group = Group::math;
  Pattern result;
  std::vector<Pattern> parameters;
  std::vector<Scalar> types;
  std::vector<std::uint8_t> widths;
  catalogue::Bounds stated_bounds;
  catalogue::Bounds bounds_per_lane;
  std::optional<catalogue::RelaxedBound> relaxed;
  std::vector<std::string> traits;
  std::vector<std::string> other_c_names;
  std::string template_name;           ///< Empty, unless a template in BiF/Vector defines it.
  std::optional<std::uint32_t> opcode; ///< Filled in from the grammar.

  bool has(std::string_view trait) const;
  /// Whether a parameter has this base.
  bool takes(std::string_view base) const;
  /// Ours in ULP, in the default tier or else the only one.
  double bound(Scalar type) const;
  /// The function that a row adapts: `sincos` for `c_sincos`. Any other row gives its own name.
  std::string adapted_name() const;
};

/// `source` names the table in errors.
std::vector<Row> read_table(std::string_view text, std::string_view source);

} // namespace bif::codegen
