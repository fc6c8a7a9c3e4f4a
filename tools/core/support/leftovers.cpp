#include "tools/core/support/leftovers.h"

namespace bif {

Leftovers& leftovers() {
  // It is never destroyed, since a signal may come while the process exits.
  static auto* const all = new Leftovers;
  return *all;
}

} // namespace bif
