#include "tools/verify/measure/check.h"

#include <cmath>
#include <limits>

namespace bif::measure {

bool is_tolerable(const Difference& difference, const Example& example, const Options& options) {
  if (example.is_chaotic) {
    return difference.mean <= 0.01;
  }
  const double epsilon = example.uses_double ? std::numeric_limits<double>::epsilon()
                                             : std::numeric_limits<float>::epsilon();
  const bool has_half_the_bits = options.relaxed || options.accuracy == Accuracy::ep;
  return difference.largest <= (has_half_the_bits ? 16 * std::sqrt(epsilon) : 128 * epsilon);
}

Check check_outputs(const Job& ours, const Job& driver, const Example& example,
                    const Options& options) {
  const Difference found = difference(ours.output, driver.output);
  return {found, is_tolerable(found, example, options)};
}

} // namespace bif::measure
