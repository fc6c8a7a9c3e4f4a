// The two versions of Intel's compiler that the tests use.
#pragma once

#include "tools/device/xe/ocloc.h"

namespace bif::test {

/// IGC 2.x, which `ci/test` sets up, is what xe::Compiler takes by default.
inline constexpr const char* current_ocloc = "";
/// The one on PATH. Debian 12's has IGC 1.0.12504.
inline constexpr const char* system_ocloc = "ocloc";

inline bool system_has_igc_1() {
  return xe::Compiler("pvc", system_ocloc).version().starts_with("IGC 1.");
}

} // namespace bif::test
