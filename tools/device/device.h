// What every back end does: build a module, and run its kernels on arrays.
#pragma once

#include "tools/device/device_info.h"
#include "tools/device/error_model.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace bif::device {

struct Module {
  enum class Format { spirv, source, ptx };

  Format format = Format::spirv;
  std::string contents;
  std::string build_options = {};
};

/// A kernel's argument. It refers to the caller's memory, which must outlive the run.
struct Argument {
  enum class Kind { value, input, in_out, scratch };

  Kind kind = Kind::value;
  void* data = nullptr;
  std::size_t size = 0;

  template <class T>
  static Argument value(const T& value) {
    return {Kind::value, const_cast<T*>(&value), sizeof(T)};
  }

  /// A global or constant array that the kernel only reads.
  template <class Range>
  static Argument input(const Range& range) {
    const auto bytes = std::as_bytes(std::span(range));
    return {Kind::input, const_cast<std::byte*>(bytes.data()), bytes.size()};
  }

  /// A global array that travels both ways. A CPU works on it in place if it is aligned to 128.
  template <class Range>
  static Argument in_out(Range& range) {
    const auto bytes = std::as_writable_bytes(std::span(range));
    return {Kind::in_out, bytes.data(), bytes.size()};
  }

  /// Global memory that stays on the device.
  static Argument scratch(std::size_t size) { return {Kind::scratch, nullptr, size}; }
};

/// A launch in one dimension.
struct Launch {
  std::string kernel;
  std::size_t items = 1;
  std::vector<Argument> arguments = {};
  std::size_t group_size = 0; ///< Divides `items`; 0 lets the driver choose.
  unsigned repeats = 1;       ///< The arrays stay on the device in between.
  ErrorModel model = {};      ///< Real devices ignore it.
};

class Program {
public:
  virtual ~Program() = default;

  /// The seconds that each repeat took, without transfers. Any thread may call it.
  virtual std::vector<double> run(const Launch& launch) = 0;

  /// The primitives of the error model that a kernel uses. Real devices name none.
  [[nodiscard]] virtual std::vector<host::Approximation>
  approximations(const std::string& /*kernel*/) const {
    return {};
  }
};

class Device {
public:
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;

  /// Throws with the driver's log. Any thread may call it. The program may outlive the device.
  virtual std::unique_ptr<Program> build(const Module& module) = 0;
};

} // namespace bif::device
