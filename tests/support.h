// What tests of every kind use.
#pragma once

#include "tools/core/catalogue/catalogue.h"
#include "tools/core/support/error.h"

namespace bif::test {

/// By the end of its symbol: `pow_ha_f32_f32`.
inline const catalogue::Overload& overload(std::string_view name) {
  const auto* found = catalogue::find_overload(std::string(catalogue::legacy_prefix).append(name));
  if (found == nullptr) {
    throw Error("no overload is called {}", name);
  }
  return *found;
}

/// The message of the bif::Error that `action` throws, or nothing.
std::string error_of(auto action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

} // namespace bif::test
