#include "tools/verify/measure/bench_kernels.h"

#include "tools/device/callee.h"
#include "tools/verify/measure/selection.h"

#include <fmt/ranges.h>

namespace bif::measure {
namespace {

using namespace catalogue;
using device::stored_name;

std::string bits_name(Type type) {
  return stored_name({unsigned_integer(size_of(type.scalar)), type.width});
}

/// A kernel's text, gathered parameter by parameter. Streaming is a single round, without a loop.
struct Kernel {
  Shape shape;
  std::vector<std::string> parameters = {"uint rounds", "ulong varied"};
  std::vector<std::string> arguments = {};
  std::string before = {};
  std::string after_call = {};
  std::string after = {};

  void add_input(Type type, const std::string& array, bool varies) {
    parameters.push_back(fmt::format("global const {}* {}", stored_name(type), array));
    before += fmt::format("  {0} {1}_value = {1}[i];\n", stored_name(type), array);
    arguments.push_back(
        shape == Shape::compute && varies
            ? fmt::format("as_{0}(({1})(as_{1}({2}_value) ^ ({1})((varied - r) & varied)))",
                          stored_name(type), bits_name(type), array)
            : array + "_value");
  }

  /// Each round leaves its value in `<array>_value`.
  void add_output(Type type, const std::string& array) {
    parameters.push_back(fmt::format("global {}* {}", bits_name(type), array));
    before += fmt::format("  {0} {2}_value;\n  {1} {2}_bits = 0;\n", stored_name(type),
                          bits_name(type), array);
    after_call += fmt::format("    {0}_bits ^= as_{1}({0}_value);\n", array, bits_name(type));
    after += fmt::format("  {0}[i] = {0}_bits;\n", array);
  }
};

std::string kernel_source(const Overload& overload, const std::string& callee, Shape shape) {
  Kernel kernel = {shape};
  for (const Type type : overload.parameters) {
    const std::string array = fmt::format("a{}", kernel.arguments.size());
    if (type.pointer) {
      kernel.add_output(type, array);
      kernel.arguments.push_back(fmt::format("&{}_value", array));
    } else {
      const bool is_exponent = is_floating(subject_of(overload).scalar) &&
                               !is_floating(type.scalar) && overload.parameters.size() > 1;
      kernel.add_input(type, array, !is_exponent);
    }
  }
  kernel.add_output(overload.result, "results");
  return fmt::format("kernel void {}({}) {{\n  size_t i = get_global_id(0);\n{}"
                     "  {}{{\n    results_value = {}({});\n{}  }}\n{}}}\n",
                     bench_kernel_name(overload, shape), fmt::join(kernel.parameters, ", "),
                     kernel.before,
                     shape == Shape::compute ? "for (uint r = 0; r < rounds; ++r) " : "", callee,
                     fmt::join(kernel.arguments, ", "), kernel.after_call, kernel.after);
}

} // namespace

std::string bench_kernel_name(const Overload& overload, Shape shape) {
  return fmt::format("{}{}", shape == Shape::compute ? "compute" : "stream", overload.symbol);
}

std::string bench_source(const Overload& overload, device::Module::Format format) {
  const device::Callee callee = device::callee(overload, format);
  return fmt::format("{}{}{}{}", device::source_prelude, callee.declaration,
                     kernel_source(overload, callee.name, Shape::streaming),
                     kernel_source(overload, callee.name, Shape::compute));
}

} // namespace bif::measure
