#pragma once

#include "tools/core/catalogue/types.h"
#include "tools/core/options.h"

#include <string>

namespace bif::device {

/// Whether a device has a floating type, and what it does with that type's subnormals.
enum class Support : std::uint8_t { none, flushes, keeps_subnormals };

constexpr Support support(bool has_type, bool keeps_subnormals) {
  if (!has_type) {
    return Support::none;
  }
  return keeps_subnormals ? Support::keeps_subnormals : Support::flushes;
}

using FloatSupport = catalogue::ByType<Support>;

inline constexpr auto every_float = FloatSupport::every_floating(Support::keeps_subnormals);

struct DeviceInfo {
  std::string id = {}; ///< What `--device` takes, such as "intel-cpu" or "host".
  std::string name = {};
  std::string api = {};    ///< "opencl", "level-zero", "xe" or "host".
  std::string driver = {}; ///< Its name and version.
  bool is_gpu = false;
  FloatSupport floats = {};
  bool has_generic_space = false;
  bool takes_spirv = false;
  Target target = Target::generic; ///< The one that is tuned for this device.

  /// Every device has the integers.
  [[nodiscard]] bool has(catalogue::Scalar type) const {
    return !is_floating(type) || floats[type] != Support::none;
  }
  [[nodiscard]] bool flushes(catalogue::Scalar type) const {
    return floats[type] == Support::flushes;
  }

  /// Whether its approximate instructions are those of the error model.
  [[nodiscard]] bool is_modelled() const { return api == "host" || api == "xe"; }
};

} // namespace bif::device
