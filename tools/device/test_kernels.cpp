#include "tools/device/test_kernels.h"

#include "tools/device/callee.h"
#include "tools/support/error.h"

#include <fmt/ranges.h>

namespace bif::device {
namespace {

using namespace catalogue;

constexpr std::size_t group_size = 128;

std::string kernel_name(const Overload& overload) {
  return fmt::format("test{}", overload.symbol);
}

/// Value `i` of a packed array. vloadn would do, but it is among the builtins under test.
std::string load(Type type, std::string_view array) {
  if (type.width == 3) {
    return fmt::format("({1})({0}[3 * i], {0}[3 * i + 1], {0}[3 * i + 2])", array,
                       stored_name(type));
  }
  return fmt::format("((global {}_packed*){})[i]", array, array);
}

std::string store(Type type, std::string_view array, std::string_view value) {
  if (type.width == 3) {
    return fmt::format("  {0}[3 * i] = {1}.x; {0}[3 * i + 1] = {1}.y; {0}[3 * i + 2] = {1}.z;\n",
                       array, value);
  }
  return fmt::format("  {} = {};\n", load(type, array), value);
}

/// A kernel's text, gathered parameter by parameter.
struct Kernel {
  std::vector<std::string> parameters = {"uint calls"};
  std::vector<std::string> arguments;
  std::string declarations;
  std::string before_call;
  std::string after_call;

  void add_array(Type type, std::string_view array) {
    parameters.push_back(fmt::format("global {}* {}", stored_name({type.scalar}), array));
    declarations += fmt::format("  typedef {} {}_packed __attribute__((aligned({})));\n",
                                stored_name(type), array, size_of(type.scalar));
  }

  /// An aligned place for a second result, in the pointer's address space.
  std::string add_slot(Type type, std::string_view array) {
    if (type.pointer == Space::global) {
      parameters.push_back(fmt::format("global {}* {}_slots", stored_name(type), array));
      return fmt::format("{}_slots[i]", array);
    }
    if (type.pointer == Space::local) {
      declarations +=
          fmt::format("  local {} {}_slots[{}];\n", stored_name(type), array, group_size);
      return fmt::format("{}_slots[get_local_id(0)]", array);
    }
    declarations += fmt::format("  {} {}_slot;\n", stored_name(type), array);
    return fmt::format("{}_slot", array);
  }

  void add_parameter(Type type) {
    const std::string array = fmt::format("a{}", arguments.size());
    add_array(type, array);
    if (!type.pointer) {
      arguments.push_back(load(type, array));
      return;
    }
    const std::string slot = add_slot(type, array);
    before_call += fmt::format("  {} = {};\n", slot, load(type, array));
    arguments.push_back("&" + slot);
    after_call += store(type, array, slot);
  }
};

std::string kernel_source(const Overload& overload, Module::Format format) {
  Kernel kernel;
  for (const Type type : overload.parameters) {
    kernel.add_parameter(type);
  }
  const Callee function = callee(overload, format);
  std::string call = fmt::format("{}({})", function.name, fmt::join(kernel.arguments, ", "));
  if (overload.result.scalar != Scalar::none) {
    kernel.add_array(overload.result, "results");
    call = fmt::format("{} result = {}", stored_name(overload.result), call);
    kernel.after_call += store(overload.result, "results", "result");
  }
  return fmt::format("{}kernel void {}({}) {{\n{}  size_t i = get_global_id(0);\n"
                     "  if (i >= calls) return;\n{}  {};\n{}}}\n",
                     function.declaration, kernel_name(overload),
                     fmt::join(kernel.parameters, ", "), kernel.declarations, kernel.before_call,
                     call, kernel.after_call);
}

} // namespace

std::string test_source(std::span<const Overload* const> overloads, Module::Format format) {
  std::string source(source_prelude);
  for (const Overload* overload : overloads) {
    source += kernel_source(*overload, format);
  }
  return source;
}

std::vector<const Overload*> ptx_overloads(const Function& function) {
  const DeviceInfo gpu = {.has_f16 = true, .has_f64 = true, .target = Target::nvptx};
  std::vector<const Overload*> chosen;
  for (const Overload& overload : overloads(function)) {
    if (can_run(gpu, overload, {}) && !addresses_memory(overload)) {
      chosen.push_back(&overload);
    }
  }
  return chosen;
}

Launch test_launch(const Overload& overload, const std::uint32_t& calls,
                   std::span<const std::span<std::byte>> arrays, std::span<std::byte> result) {
  Launch launch = {.kernel = kernel_name(overload),
                   .items = (calls + group_size - 1) / group_size * group_size,
                   .arguments = {Argument::value(calls)},
                   .group_size = group_size};
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const Type type = overload.parameters[i];
    const std::span array = arrays[i].first(packed_size(type, calls));
    launch.arguments.push_back(type.pointer ? Argument::in_out(array) : Argument::input(array));
    if (type.pointer == Space::global) {
      launch.arguments.push_back(Argument::scratch(calls * size_of(type)));
    }
  }
  if (overload.result.scalar != Scalar::none) {
    const std::span array = result.first(packed_size(overload.result, calls));
    launch.arguments.push_back(Argument::in_out(array));
  }
  return launch;
}

std::size_t packed_size(Type type, std::size_t calls) {
  return type.scalar == Scalar::none ? 0 : calls * type.width * size_of(type.scalar);
}

void check_arrays(const Overload& overload, std::size_t calls,
                  std::span<const std::span<std::byte>> arrays, std::span<std::byte> result) {
  if (calls > UINT32_MAX) {
    throw Error("{}: a run holds at most {} calls", overload.symbol, UINT32_MAX);
  }
  if (arrays.size() != overload.parameters.size()) {
    throw Error("{}: {} arrays were given for {} parameters", overload.symbol, arrays.size(),
                overload.parameters.size());
  }
  bool fits = result.size() >= packed_size(overload.result, calls);
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    fits = fits && arrays[i].size() >= packed_size(overload.parameters[i], calls);
  }
  if (!fits) {
    throw Error("{}: an array is too short for {} calls", overload.symbol, calls);
  }
}

} // namespace bif::device
