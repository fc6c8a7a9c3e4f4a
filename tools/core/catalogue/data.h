// What the generator writes beside functions() and overloads(), for the look-ups to use.
#pragma once

#include "tools/core/catalogue/catalogue.h"

namespace bif::catalogue {

/// Name 0 of an overload is its symbol, and its aliases follow.
struct NameIndex {
  std::uint16_t overload;
  std::uint16_t name;
};

/// Every name, in alphabetical order.
std::span<const NameIndex> sorted_names();

} // namespace bif::catalogue
