#pragma once

#include "tools/device/host/settings.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace bif::device {

/// How the approximate primitives of a modelled device err. See host::Settings.
struct ErrorModel {
  std::array<float, host::approximations> push = {};
  std::uint32_t scatter = 0;

  void apply_to(host::Settings& settings) const {
    std::ranges::copy(push, settings.push);
    settings.scatter = scatter;
  }
};

} // namespace bif::device
