// A row expanded into its overloads: every tier, type, width, address space and size_t.
#pragma once

#include "codegen/table.h"

namespace bif::codegen {

struct Alias {
  std::string name;
  bool omits_literal = false; ///< Its callers do not pass the trailing n.
};

struct Overload {
  const Row* row = nullptr;
  Accuracy accuracy = Accuracy::la;
  Type subject; ///< The T of the row's signature.
  Type result;
  std::vector<Type> parameters;
  std::string symbol;
  std::vector<Alias> aliases;

  bool is_primitive() const;
  /// The address space of its pointers, if it takes any.
  std::optional<Space> space() const;
};

/// The overloads point into `rows`, and are in their order. No two share a name.
std::vector<Overload> expand(std::span<const Row> rows);

} // namespace bif::codegen
