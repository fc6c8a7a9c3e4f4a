// Evaluates builtins in bulk, wherever they run: on a device, or on the host under the error model.
#pragma once

#include "tools/catalogue/catalogue.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace bif::device {

struct DeviceInfo {
  std::string name;
  std::string api; ///< "opencl", "level-zero" or "host".
  bool is_gpu = false;
  bool has_f16 = false;
  bool has_f64 = false;
  bool keeps_f16_subnormals = false;
  bool keeps_f32_subnormals = false;
  bool keeps_f64_subnormals = false;
};

/// Which code runs.
struct Variant {
  Options options;
  bool driver_builtins = false; ///< The device's own builtins, in place of ours.
  bool igc_fast_math = false;   ///< Mark the linked code as fast-math, as IGC does.
};

/// Overloads that are built and ready to run.
class Batch {
public:
  virtual ~Batch() = default;

  /// Makes `calls` calls of the overload that was loaded at `index`.
  ///
  /// There is one array for each parameter, read for a value and written for a pointer. Lanes are
  /// packed, a 3-vector's too, so one set of arrays serves every width. `result` and the pointers'
  /// arrays travel both ways: what the builtin leaves unwritten keeps the caller's bytes.
  virtual void run(std::size_t index, std::size_t calls,
                   std::span<const std::span<std::byte>> arrays, std::span<std::byte> result) = 0;
};

class Executor {
public:
  virtual ~Executor() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;

  /// Builds the overloads together. Throws if one that should be ours would be left to the driver.
  virtual std::unique_ptr<Batch> load(std::span<const catalogue::Overload* const> overloads,
                                      const Variant& variant) = 0;
};

} // namespace bif::device
