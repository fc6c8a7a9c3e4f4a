// Stands in for the Level Zero back end in a build that had no Level Zero headers.
#include "tools/device/backends.h"

namespace bif::device {

std::vector<Candidate> level_zero_devices() {
  return {};
}

} // namespace bif::device
