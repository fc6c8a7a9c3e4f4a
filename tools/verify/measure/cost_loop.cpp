// Each round multiplies every floating-point argument by a one that the compiler cannot know, and
// multiplies every result into a total. So no part of the call can be hoisted or dropped. Integers
// are shifted by an unknown zero instead. Neither step fuses with the builtin's own instructions,
// as a sum would with its last product. The loop touches no memory, so it waits for none.

#include "tools/verify/measure/cost_loop.h"

#include "tools/device/callee.h"
#include "tools/device/xe_device.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bif::measure {
namespace {

using namespace catalogue;
using device::stored_name;

/// A hundred threads, which make every mean a whole number of hundredths.
constexpr std::size_t items = 1600;

/// An operator and its operand that change no value, although the compiler cannot know it.
std::string disguise(Scalar scalar) {
  return is_floating(scalar) ? fmt::format("*= ({})one", stored_name({scalar})) : ">>= zero";
}

/// The type in which the loop keeps a lane. Narrow integers would cost it moves in every round.
std::string held_name(Scalar scalar) {
  const bool is_narrow = !is_floating(scalar) && size_of(scalar) < 4;
  return stored_name({is_narrow ? Scalar::u32 : scalar});
}

/// A kernel's text, gathered parameter by parameter.
struct Loop {
  bool calls = false;
  std::vector<std::string> parameters = {"uint rounds", "uint zero", "float one",
                                         "global float* totals"};
  std::vector<std::string> arguments = {};
  std::string before = {};
  std::string before_call = {};
  std::string after_call = {};
  std::string after = {};

  /// Each lane is a variable of its own, since IGC would copy a whole vector in every round. Its
  /// first disguise comes before the loop, and takes the wait for its load.
  void add_input(Type type, const std::string& name) {
    const std::string scalar = stored_name({type.scalar});
    parameters.push_back(fmt::format("global const {}* {}", scalar, name));
    std::vector<std::string> lanes;
    for (int j = 0; j < type.width; ++j) {
      const std::string lane = fmt::format("{}_{}", name, j);
      lanes.push_back(fmt::format("({}){}", scalar, lane));
      const std::string step = fmt::format("  {} {};\n", lane, disguise(type.scalar));
      before += fmt::format("  {} {} = {}[{} * i + {}];\n{}", held_name(type.scalar), lane, name,
                            type.width, j, step);
      before_call += step;
      after += fmt::format(" + (float){}", lane);
    }
    arguments.push_back(fmt::format("({})({})", stored_name(type), fmt::join(lanes, ", ")));
  }

  /// The call leaves its value in `name`. Without a call, the total stands in for each lane. An
  /// integer total is shifted too, or the sums of two lanes would become one instruction.
  void add_output(Type type, const std::string& name) {
    const std::string total = name + "_total";
    before += fmt::format("  {} {};\n  {} {} = i;\n", stored_name(type), name,
                          held_name(type.scalar), total);
    for (int j = 0; j < type.width; ++j) {
      const std::string lane = type.width > 1 ? fmt::format("{}.s{:x}", name, j) : name;
      after_call += fmt::format(fmt::runtime(is_floating(type.scalar)
                                                 ? "  {0} *= {1};\n"
                                                 : "  {0} = ({0} + ({1} >> zero)) >> zero;\n"),
                                total, calls ? lane : total);
    }
    after += fmt::format(" + (float){}", total);
  }
};

std::string kernel_text(const Overload& overload, std::string_view name,
                        const std::optional<device::Callee>& callee) {
  Loop loop = {.calls = callee.has_value()};
  for (const Type type : overload.parameters) {
    const std::string variable = fmt::format("a{}", loop.arguments.size());
    if (type.pointer) {
      loop.add_output(type, variable);
      loop.arguments.push_back(fmt::format("&{}", variable));
    } else {
      loop.add_input(type, variable);
    }
  }
  loop.add_output(overload.result, "result");
  const std::string call =
      callee ? fmt::format("  result = {}({});\n", callee->name, fmt::join(loop.arguments, ", "))
             : "";
  return fmt::format("{}kernel void {}({}) {{\n  size_t i = get_global_id(0);\n{}"
                     "  __attribute__((opencl_unroll_hint(1))) do {{\n{}{}{}"
                     "  }} while (--rounds != 0);\n  totals[i] = 0{};\n}}\n",
                     callee ? callee->declaration : "", name, fmt::join(loop.parameters, ", "),
                     loop.before, loop.before_call, call, loop.after_call, loop.after);
}

} // namespace

std::string loop_kernel(const Overload& overload, std::string_view name) {
  return kernel_text(overload, name, device::callee(overload, device::Module::Format::spirv));
}

std::string loop_baseline(const Overload& overload, std::string_view name) {
  return kernel_text(overload, name, std::nullopt);
}

Executed count_round(const xe::Interpreter& interpreter, const std::string& kernel,
                     const Overload& overload, Inputs inputs) {
  using device::Argument;
  std::uint32_t rounds = 1;
  const std::uint32_t zero = 0;
  const float one = 1;
  device::Launch launch = {kernel,
                           items,
                           {Argument::value(rounds), Argument::value(zero), Argument::value(one),
                            Argument::scratch(items * sizeof(float))}};
  std::vector<std::vector<std::byte>> arrays;
  for (std::size_t i = 0; i < overload.parameters.size(); ++i) {
    const Type type = overload.parameters[i];
    if (!type.pointer) {
      arrays.push_back(draw_inputs(overload, i, inputs, Purpose::counting, items * type.width));
      launch.arguments.push_back(Argument::input(arrays.back()));
    }
  }

  // Every round has the same arguments, so the second one is all that the launches differ by.
  const xe::Executed once = device::interpret(interpreter, launch);
  rounds = 2;
  xe::Executed round = device::interpret(interpreter, launch);
  std::ranges::transform(round.by_pipe, once.by_pipe, round.by_pipe.begin(), std::minus());
  return for_each_thread(round);
}

} // namespace bif::measure
