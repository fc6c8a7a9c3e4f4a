#pragma once

#include <string_view>

namespace bif::report {

/// What a report's JSON says that it is. Every version from 1 up to this one can be read.
struct Envelope {
  std::string_view format;
  int version = 0;
};

} // namespace bif::report
