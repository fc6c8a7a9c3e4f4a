// Whether a program gives the same outputs with our builtins as with the driver's.
#pragma once

#include "tools/core/options.h"
#include "tools/verify/measure/examples.h"

namespace bif::measure {

struct Check {
  Difference difference;
  bool agrees = false;
  bool is_against_precise = false; ///< The driver's relaxed side differed, so it was built precise.
  std::vector<std::string> primitives = {}; ///< All that our side leaves to the driver.
};

/// Whether two correct libraries could differ by this much.
bool is_tolerable(const Difference& difference, const Example& example, const Options& options);

/// Compares two jobs that have run.
Check check_outputs(const Job& ours, const Job& driver, const Example& example,
                    const Options& options);

} // namespace bif::measure
