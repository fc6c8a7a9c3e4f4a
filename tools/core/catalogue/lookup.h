// Finds what a user names or filters by.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <algorithm>
#include <set>

namespace bif::catalogue {

/// These throw if the name is unknown.
const Function& function_named(std::string_view name);
Group group_named(std::string_view name);
Scalar type_named(std::string_view name);

/// The type under which a user finds an overload: that of the data that it works on.
Scalar data_type(const Overload& overload);
std::set<Scalar> data_types(const Function& function);

/// An empty filter selects everything.
bool selects(const auto& filter, const auto& value) {
  return filter.empty() || std::ranges::find(filter, value) != filter.end();
}

} // namespace bif::catalogue
