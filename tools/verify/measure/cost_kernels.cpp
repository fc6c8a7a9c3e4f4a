#include "tools/verify/measure/cost_kernels.h"

#include "tools/device/callee.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bif::measure {
namespace {

using namespace catalogue;
using device::stored_name;

/// A kernel's text, gathered parameter by parameter.
struct Kernel {
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  std::string before_call;
  std::string after_call;

  [[nodiscard]] std::string array() const { return fmt::format("a{}", arguments.size()); }

  void add_value(Type type, std::string_view qualifier) {
    parameters.push_back(fmt::format("global {} {}* {}", qualifier, stored_name(type), array()));
    before_call += fmt::format("  {0} {1}_value = {1}[i];\n", stored_name(type), array());
    arguments.push_back(array() + "_value");
  }

  /// Each work-item owns `count` elements. A private pointer gets a copy of them.
  void add_pointer(Type type, int count, bool is_read) {
    const Space space = *type.pointer;
    const bool is_own = space == Space::local || space == Space::constant;
    parameters.push_back(
        fmt::format("{} {}* {}", is_own ? name(space) : "global", stored_name(type), array()));
    if (space != Space::private_) {
      arguments.push_back(fmt::format("{} + {} * i", array(), count));
      return;
    }
    before_call += fmt::format("  {} {}_copy[{}];\n", stored_name(type), array(), count);
    for (int j = 0; j < count; ++j) {
      (is_read ? before_call : after_call) +=
          fmt::format(fmt::runtime(is_read ? "  {0}_copy[{1}] = {0}[{2} * i + {1}];\n"
                                           : "  {0}[{2} * i + {1}] = {0}_copy[{1}];\n"),
                      array(), j, count);
    }
    arguments.push_back(array() + "_copy");
  }

  /// A load or store is at offset 0, and rounds to nearest.
  void add_memory_operand(const Overload& overload, std::size_t index) {
    const Type type = overload.parameters[index];
    const bool is_load = overload.result.scalar != Scalar::none;
    const int width = (is_load ? overload.result : overload.parameters.front()).width;
    if (type.pointer) {
      add_pointer(type, width == 3 ? 4 : width, is_load);
    } else if (type.width > 1 || is_floating(type.scalar)) {
      add_value(type, "const");
    } else {
      arguments.push_back(fmt::to_string(is_load && type.scalar == Scalar::i32 ? width : 0));
    }
  }

  std::string text(std::string_view name, Type result, std::string_view value) {
    std::string statement(value);
    if (result.scalar != Scalar::none) {
      parameters.insert(parameters.begin(), fmt::format("global {}* results", stored_name(result)));
      statement.insert(0, "results[i] = ");
    }
    // With fewer, the prologue's length would depend on the hidden arguments, which other kernels
    // in the module can change.
    while (parameters.size() < 3) {
      parameters.push_back(fmt::format("global int* unused{}", parameters.size()));
    }
    return fmt::format("kernel void {}({}) {{\n"
                       "  size_t i = get_global_id(0);\n{}  {};\n{}}}\n",
                       name, fmt::join(parameters, ", "), before_call, statement, after_call);
  }
};

} // namespace

std::string cost_kernel(const Overload& overload, std::string_view name) {
  Kernel kernel;
  for (std::size_t i = 0; i < overload.parameters.size(); ++i) {
    if (device::addresses_memory(overload)) {
      kernel.add_memory_operand(overload, i);
    } else if (overload.parameters[i].pointer) {
      kernel.add_pointer(overload.parameters[i], 1, false);
    } else {
      kernel.add_value(overload.parameters[i], "const");
    }
  }
  const device::Callee callee = device::callee(overload, device::Module::Format::spirv);
  return callee.declaration +
         kernel.text(name, overload.result,
                     fmt::format("{}({})", callee.name, fmt::join(kernel.arguments, ", ")));
}

std::string baseline_kernel(const Overload& overload, std::string_view name) {
  // What stands for a result: the first argument if it has that size, and otherwise zero.
  const auto stand_in = [first = overload.parameters.front()](Type type) {
    const bool fits = type.width == first.width && size_of(type) == size_of(first);
    return fits ? fmt::format("as_{}(a0_value)", stored_name(type)) : "0";
  };
  Kernel kernel;
  for (const Type type : overload.parameters) {
    if (type.pointer) {
      const std::string copy = kernel.array() + "_copy[0]";
      kernel.add_pointer({type.scalar, type.width, Space::private_}, 1, false);
      kernel.before_call += fmt::format("  {} = {};\n", copy, stand_in(type));
    } else {
      const bool is_used = kernel.arguments.empty() && stand_in(overload.result) != "0";
      kernel.add_value(type, is_used ? "const" : "volatile");
    }
  }
  return kernel.text(name, overload.result, stand_in(overload.result));
}

int baseline_shortfall(const Overload& overload) {
  const auto is_value = [](Type type) { return !type.pointer; };
  return static_cast<int>(std::ranges::count_if(overload.parameters, is_value)) - 1;
}

} // namespace bif::measure
