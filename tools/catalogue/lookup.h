// Finds what a user names. Each function throws if the name is unknown.
#pragma once

#include "tools/catalogue/catalogue.h"

namespace bif::catalogue {

const Function& function_named(std::string_view name);
Group group_named(std::string_view name);
Scalar type_named(std::string_view name);

/// The type under which a user finds an overload: that of the data that it works on.
Scalar data_type(const Overload& overload);

} // namespace bif::catalogue
