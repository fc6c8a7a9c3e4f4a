#pragma once

#include "tools/device/host/settings.h"
#include "tools/device/xe/statement.h"

#include <optional>

namespace bif::xe {

/// The primitive of the error model that a statement computes, if any.
std::optional<host::Approximation> approximation_of(const Statement& statement);

} // namespace bif::xe
