#include "tools/device/test_kernels.h"

#include "tools/core/support/error.h"
#include "tools/device/callee.h"
#include "tools/device/window.h"

#include <fmt/ranges.h>

namespace bif::device {
namespace {

using namespace catalogue;

constexpr std::size_t group_size = 128;
/// The windows of a group must fit in local memory.
constexpr std::size_t window_group_size = 16;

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

  /// Halves are moved as words, which a device without them can do too.
  void add_window(Type type, Window window) {
    const std::string element = stored_name({unsigned_integer(size_of(type.scalar))});
    const Space space = *type.pointer;
    const std::string_view home = space == Space::constant ? "constant" : "global";
    parameters.push_back(fmt::format("{} {}* windows", home, element));
    std::string start = fmt::format("windows + {} * i", window.lanes);
    if (space == Space::local || space == Space::private_) {
      const bool is_local = space == Space::local;
      declarations +=
          fmt::format("  __{} {} copies[{}] __attribute__((aligned(128)));\n", name(space), element,
                      window.lanes * (is_local ? window_group_size : 1));
      const std::string copy =
          is_local ? fmt::format("copies + {} * get_local_id(0)", window.lanes) : "copies";
      constexpr std::string_view move = "  for (int j = 0; j < {}; ++j) ({})[j] = ({})[j];\n";
      before_call += fmt::format(move, window.lanes, copy, start);
      after_call += fmt::format(move, window.lanes, start, copy);
      start = copy;
    }
    arguments.push_back(fmt::format("({})({} + {})", opencl_name(type), start, window.start));
  }
};

/// The call of an overload that addresses memory. A literal operand must be a constant, so the
/// rounding mode's array chooses among four calls.
std::string memory_call(const Overload& overload, Module::Format format, Kernel& kernel) {
  for (std::size_t i = 0; i < overload.parameters.size(); ++i) {
    if (role_of(overload, i) == Role::window) {
      kernel.add_window(overload.parameters[i], window_of(overload));
    } else {
      kernel.add_parameter(overload.parameters[i]);
    }
  }
  const Role last = role_of(overload, overload.parameters.size() - 1);
  const auto call = [&](int literal) {
    std::vector<std::string> arguments = kernel.arguments;
    const bool is_source = format == Module::Format::source;
    if (last == Role::width || last == Role::mode) {
      arguments.back() = std::to_string(literal);
      arguments.resize(arguments.size() - (is_source ? 1 : 0));
    }
    return fmt::format("{}({})",
                       is_source ? memory_builtin_name(overload, literal)
                                 : callee(overload, format).name,
                       fmt::join(arguments, ", "));
  };
  if (last != Role::mode) {
    return call(overload.result.width);
  }
  return fmt::format("{0} == 0 ? {1} : {0} == 1 ? {2} : {0} == 2 ? {3} : {4}",
                     kernel.arguments.back(), call(0), call(1), call(2), call(3));
}

std::string plain_call(const Overload& overload, Module::Format format, Kernel& kernel) {
  for (const Type type : overload.parameters) {
    kernel.add_parameter(type);
  }
  return fmt::format("{}({})", callee(overload, format).name, fmt::join(kernel.arguments, ", "));
}

std::string kernel_source(const Overload& overload, Module::Format format) {
  Kernel kernel;
  const Callee function = callee(overload, format);
  std::string call =
      (addresses_memory(overload) ? memory_call : plain_call)(overload, format, kernel);
  if (overload.result.scalar != Scalar::none) {
    kernel.add_array(overload.result, "results");
    call = fmt::format("{} result = {}", stored_name(overload.result), call);
    kernel.after_call += store(overload.result, "results", "result");
  }
  // The hint stops a CPU runtime from vectorising, which here would take over half of the build.
  const std::string_view hint =
      addresses_memory(overload) ? "__attribute__((vec_type_hint(int4))) " : "";
  return fmt::format("{}{}kernel void {}({}) {{\n{}  size_t i = get_global_id(0);\n"
                     "  if (i >= calls) return;\n{}  {};\n{}}}\n",
                     function.declaration, hint, kernel_name(overload),
                     fmt::join(kernel.parameters, ", "), kernel.declarations, kernel.before_call,
                     call, kernel.after_call);
}

} // namespace

std::string kernel_name(const Overload& overload) {
  return fmt::format("test{}", overload.symbol);
}

std::string test_source(std::span<const Overload* const> overloads, Module::Format format) {
  std::string source(source_prelude);
  for (const Overload* overload : overloads) {
    source += kernel_source(*overload, format);
  }
  return source;
}

std::vector<const Overload*> ptx_overloads(const Function& function) {
  const DeviceInfo gpu = {.floats = every_float, .target = Target::nvptx};
  std::vector<const Overload*> chosen;
  for (const Overload& overload : overloads(function)) {
    if (can_run(gpu, overload, {})) {
      chosen.push_back(&overload);
    }
  }
  return chosen;
}

Launch test_launch(const Overload& overload, const std::uint32_t& calls,
                   std::span<const std::span<std::byte>> arrays, std::span<std::byte> result) {
  const bool has_window = addresses_memory(overload);
  const std::size_t group = has_window ? window_group_size : group_size;
  Launch launch = {.kernel = kernel_name(overload),
                   .items = (calls + group - 1) / group * group,
                   .arguments = {Argument::value(calls)},
                   .group_size = group};
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const Type type = overload.parameters[i];
    const std::span array = arrays[i].first(array_size(overload, i, calls));
    launch.arguments.push_back(type.pointer ? Argument::in_out(array) : Argument::input(array));
    if (type.pointer == Space::global && !has_window) {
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
    fits = fits && arrays[i].size() >= array_size(overload, i, calls);
  }
  if (!fits) {
    throw Error("{}: an array is too short for {} calls", overload.symbol, calls);
  }
}

} // namespace bif::device
