// Runs one builtin on an Executor, in a line.
#pragma once

#include "tools/device/devices.h"
#include "tools/support/error.h"

#include <gmock/gmock.h>

namespace bif::test {

/// By the end of its symbol: `pow_ha_f32_f32`.
inline const catalogue::Overload& overload(std::string_view name) {
  const auto* found = catalogue::find_overload("__builtin_spirv_OpenCL_" + std::string(name));
  if (found == nullptr) {
    throw Error("no overload is called {}", name);
  }
  return *found;
}

template <class T>
std::span<std::byte> bytes(std::vector<T>& values) {
  return std::as_writable_bytes(std::span(values));
}

template <class T>
std::vector<T> spread(double low, double high, std::size_t count) {
  std::vector<T> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    values[i] = low + (high - low) * (static_cast<double>(i) + 0.37) / static_cast<double>(count);
  }
  return values;
}

inline std::unique_ptr<device::Batch> load(device::Executor& executor, std::string_view name,
                                           const device::Variant& variant) {
  return executor.load(std::array{&overload(name)}, variant);
}

/// For a function of one argument, at any width.
template <class T>
std::vector<T> evaluate(device::Batch& batch, std::vector<T> xs, std::size_t width = 1) {
  std::vector<T> results(xs.size());
  batch.run(0, xs.size() / width, std::array{bytes(xs)}, bytes(results));
  return results;
}

template <class T>
std::vector<T> evaluate(device::Executor& executor, std::string_view name,
                        const device::Variant& variant, const std::vector<T>& xs) {
  return evaluate(*load(executor, name, variant), xs, overload(name).result.width);
}

/// The message of the bif::Error that `action` throws.
std::string error_of(auto action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

} // namespace bif::test
