// Evaluates builtins in bulk, wherever they run: on a device, or on the host under the error model.
#pragma once

#include "tools/core/catalogue/catalogue.h"
#include "tools/device/device_info.h"
#include "tools/device/error_model.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bif::device {

/// Which code runs.
struct Variant {
  Options options;
  bool driver_builtins = false; ///< The device's own builtins, in place of ours.
  /// The driver's build options, word for word. If unset, it gets those that the linker got.
  std::optional<std::string> driver_options = {};

  bool operator==(const Variant&) const = default;
};

/// Overloads that are built and ready to run. Runs may come from any thread.
class Batch {
public:
  virtual ~Batch() = default;

  /// Makes `calls` calls of the overload that was loaded at `index`.
  ///
  /// There is one array for each parameter, read for a value and written for a pointer. Lanes are
  /// packed, a 3-vector's too, so one set of arrays serves every width. `result` and the pointers'
  /// arrays travel both ways: what the builtin leaves unwritten keeps the caller's bytes. For
  /// loads, stores and prefetch, see window.h.
  virtual void run(std::size_t index, std::size_t calls,
                   std::span<const std::span<std::byte>> arrays, std::span<std::byte> result) = 0;

  /// Sets the errors of the primitives for this batch's later runs. Real devices ignore it.
  virtual void set_model(const ErrorModel& /*model*/) {}

  /// The primitives whose error may change a result of these calls, so that a caller need push only
  /// those. It may cost a dozen runs. Real devices name none.
  virtual std::vector<host::Approximation>
  sensitive_to(std::size_t /*index*/, std::size_t /*calls*/,
               std::span<const std::span<std::byte>> /*arrays*/) {
    return {};
  }
};

class Executor {
public:
  virtual ~Executor() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;

  /// False if the device lacks one of its types or address spaces, or, for the driver's builtins,
  /// if OpenCL has no such function. The host runs scalar and geometric overloads only.
  [[nodiscard]] virtual bool supports(const catalogue::Overload& overload,
                                      const Variant& variant) const = 0;

  /// Builds the overloads together. Throws if one that should be ours would be left to the driver.
  /// Several threads may load at once. A load has a fixed cost of about ten small kernels.
  virtual std::unique_ptr<Batch> load(std::span<const catalogue::Overload* const> overloads,
                                      const Variant& variant) = 0;
};

} // namespace bif::device
