#include "tools/verify/conform/figure.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace bif::conform {

std::string figure_text(double figure) {
  if (figure == std::numbers::pi) {
    return "pi";
  }
  int exponent = 0;
  const bool is_power_of_two = std::frexp(figure, &exponent) == 0.5;
  return is_power_of_two && (figure >= 0x1p16 || figure <= 0x1p-10)
             ? fmt::format("2^{}", exponent - 1)
             : fmt::to_string(figure);
}

} // namespace bif::conform
