#include "tools/device/window.h"

#include "tools/device/callee.h"
#include "tools/device/test_kernels.h"

#include <array>

namespace bif::device {
namespace {

using namespace catalogue;

bool is_load(const Overload& overload) {
  return overload.result.scalar != Scalar::none;
}

std::size_t width_of(const Overload& overload) {
  return (is_load(overload) ? overload.result : overload.parameters.front()).width;
}

} // namespace

Window window_of(const Overload& overload) {
  const std::string_view name = overload.function->name;
  const bool is_aligned =
      name.starts_with("vloada") || name.starts_with("vstorea") || name == "prefetch";
  const std::size_t width = width_of(overload);
  const std::size_t stride = is_aligned && width == 3 ? 4 : width;
  return {stride, is_aligned ? stride : 1, (Window::offsets + 2) * stride};
}

Role role_of(const Overload& overload, std::size_t parameter) {
  using enum Role;
  if (overload.parameters.front().pointer) {
    return std::array{window, offset}.at(parameter);
  }
  return is_load(overload) ? std::array{offset, window, width}.at(parameter)
                           : std::array{data, offset, window, mode}.at(parameter);
}

std::size_t array_size(const Overload& overload, std::size_t parameter, std::size_t calls) {
  const Type type = overload.parameters[parameter];
  return type.pointer && addresses_memory(overload)
             ? calls * window_of(overload).lanes * size_of(type.scalar)
             : packed_size(type, calls);
}

std::string memory_builtin_name(const Overload& overload, int mode) {
  std::string name(overload.function->name);
  if (name.ends_with("_r")) {
    name += std::array{"te", "tz", "tp", "tn"}.at(mode);
  }
  if (name.starts_with('v') && width_of(overload) > 1) {
    name.replace(name.find('n'), 1, std::to_string(width_of(overload)));
  }
  return name;
}

} // namespace bif::device
