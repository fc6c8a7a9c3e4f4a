// A row expanded into its overloads: every tier, type, width, address space and size_t.
#pragma once

#include "codegen/generator/table.h"

namespace bif::codegen {

struct Overload {
  const Row* row = nullptr;
  Accuracy accuracy = Accuracy::la;
  Type subject; ///< The T of the row's signature.
  Type result;
  std::vector<Type> parameters;
  std::string symbol;
  std::vector<std::string> aliases;

  bool is_primitive() const;
  /// The address space of its pointers, if it takes any.
  std::optional<Space> space() const;
};

/// The overloads point into `rows`, and are in their order. No two share a name.
std::vector<Overload> expand(std::span<const Row> rows);

} // namespace bif::codegen
