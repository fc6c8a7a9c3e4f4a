// Finds what a user names or filters by.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <algorithm>
#include <set>
#include <vector>

namespace bif::catalogue {

/// A function that a name stands for, and the operands that the name spells.
struct Meaning {
  const Function* function = nullptr;
  std::optional<int> width = std::nullopt;    ///< 4 for `vload4`.
  std::optional<int> rounding = std::nullopt; ///< SPIR-V's number for it: 1 for `vstore_half_rtz`.

  [[nodiscard]] bool covers(const Overload& overload) const;
};

/// Takes the catalogue's name, OpenCL C's, C's (`sinf`) or any symbol. OpenCL C's may stand for
/// several functions: `max` is `fmax_common`, `s_max` and `u_max`. Throws if it stands for none.
std::vector<Meaning> meanings_of(std::string_view name);

/// These throw if the name is unknown. A type may also have its name in OpenCL C.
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
