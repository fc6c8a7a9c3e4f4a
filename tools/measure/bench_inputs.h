// The arguments on which builtins are timed.
#pragma once

#include "tools/catalogue/catalogue.h"

#include <cstddef>
#include <vector>

namespace bif::measure {

enum class Inputs {
  ordinary, ///< Uniform over the range in which programs mostly call the function.
  wide      ///< Every binade of its domain equally often, so that the rare paths run.
};

/// `lanes` seeded values for one parameter.
std::vector<std::byte> bench_inputs(const catalogue::Overload& overload, std::size_t parameter,
                                    Inputs inputs, std::size_t lanes);

} // namespace bif::measure
