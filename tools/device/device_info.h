#pragma once

#include "tools/core/options.h"

#include <string>

namespace bif::device {

struct DeviceInfo {
  std::string id = {}; ///< What `--device` takes, such as "intel-cpu" or "host".
  std::string name = {};
  std::string api = {};    ///< "opencl", "level-zero", "xe" or "host".
  std::string driver = {}; ///< Its name and version.
  bool is_gpu = false;
  bool has_f16 = false;
  bool has_f64 = false;
  bool keeps_f16_subnormals = false;
  bool keeps_f32_subnormals = false;
  bool keeps_f64_subnormals = false;
  bool has_generic_space = false;
  bool takes_spirv = false;
  Target target = Target::generic; ///< The one that is tuned for this device.

  /// Whether its approximate instructions are those of the error model.
  [[nodiscard]] bool is_modelled() const { return api == "host" || api == "xe"; }
};

} // namespace bif::device
