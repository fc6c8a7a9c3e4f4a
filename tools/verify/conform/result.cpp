#include "tools/verify/conform/result.h"

#include <algorithm>

namespace bif::conform {

void Result::absorb(const Result& part) {
  inputs += part.inputs;
  failures += part.failures;
  has_uncounted_failures |= part.has_uncounted_failures;
  // Ties are broken by the text, so that the order in which parts finish does not show.
  if (part.worst) {
    const bool fails = !part.worst->reason.empty();
    const bool ties = worst && worst->error == part.worst->error && fails != worst->reason.empty();
    if (ties ? part.worst->arguments < worst->arguments : is_worse(part.worst->error, fails)) {
      worst = part.worst;
    }
  }
  if (std::tie(part.absolute_error, part.absolute_input) >
      std::tie(absolute_error, absolute_input)) {
    absolute_error = part.absolute_error;
    absolute_input = part.absolute_input;
  }
  for (const auto& [bucket, error] : part.profile) {
    profile[bucket] = std::max(profile[bucket], error);
  }
}

} // namespace bif::conform
