// The arguments on which builtins are timed, and on which their instructions are counted.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <array>
#include <cstddef>
#include <vector>

namespace bif::measure {

enum class Inputs {
  ordinary, ///< Uniform over the range in which programs mostly call the function.
  wide      ///< Every binade of its domain equally often, so that the rare paths run.
};

inline constexpr std::array all_inputs = {Inputs::ordinary, Inputs::wide};
inline constexpr std::array<std::string_view, 2> input_names = {"ordinary", "wide"};

constexpr std::string_view name_of(Inputs inputs) {
  return input_names.at(static_cast<std::size_t>(inputs));
}

/// Each has ordinary ranges of its own. Wide inputs are the same for both.
enum class Purpose { timing, counting };

/// `lanes` seeded, independent values for one parameter.
std::vector<std::byte> draw_inputs(const catalogue::Overload& overload, std::size_t parameter,
                                   Inputs inputs, Purpose purpose, std::size_t lanes);

} // namespace bif::measure
