// The math unit: the approximate instructions, which err as the error model says, and the steps of
// an IEEE division or square root.
#include "tools/device/xe/math_unit.h"

#include "tools/device/host/approximations.h"
#include "tools/device/xe/behaviours.h"
#include "tools/device/xe/lanes.h"

#include <bit>
#include <cmath>

namespace bif::xe {
namespace {

using Quad = __float128;

template <host::Approximation primitive>
void approximate(Thread& thread, const Instruction& instruction) {
  Lanes<float> values = read<float>(thread, instruction.sources[0], instruction.lanes);
  const host::Settings model = thread.model;
  for (int i = 0; i < instruction.lanes; ++i) {
    values[i] = host::on_gpu<primitive>(model, values[i]);
  }
  finish(thread, instruction, values, thread.enabled(instruction));
}

struct Function {
  std::string_view name;
  host::Approximation primitive;
  Behaviour* behaviour;
};

template <host::Approximation primitive>
constexpr Function function(std::string_view name) {
  return {name, primitive, approximate<primitive>};
}

constexpr Function functions[] = {function<host::reciprocal>("inv"), function<host::sqrt>("sqt"),
                                  function<host::rsqrt>("rsqt"),     function<host::exp2>("exp"),
                                  function<host::log2>("log"),       function<host::sin>("sin"),
                                  function<host::cos>("cos")};

const Function* find_function(const Statement& statement) {
  const Function* found = std::ranges::find(functions, statement.modifiers, &Function::name);
  return statement.opcode == "math" && found != std::end(functions) ? found : nullptr;
}

// A division starts with `invm`, and a root with `rsqtm`. Each gives an estimate, or else the final
// result and an early-out flag. Steps of `madm` then refine the estimate. The `mme` registers
// extend their exponents, so that no step but the last can overflow or underflow.

Lanes<Quad> read_extended(const Thread& thread, const Operand& source, int count) {
  const Lanes<double> plain = read<double>(thread, source, count);
  Lanes<Quad> values;
  for (int i = 0; i < count; ++i) {
    const Quad value = source.extension < 0 ? plain[i] : thread.extended.at(source.extension)[i];
    values[i] = source.extension >= 0 && source.negated ? -value : value;
  }
  return values;
}

/// Veltkamp's splitting rounds to that many bits, and leaves the exponent free.
Quad to_precision(Quad x, int bits) {
  const Quad scaled = x * (static_cast<Quad>(std::ldexp(1.0, 113 - bits)) + 1);
  return scaled - (scaled - x);
}

/// An extended destination gets `bits` of precision.
void write_extended(Thread& thread, const Instruction& instruction, const Lanes<Quad>& values,
                    int bits) {
  const Operand& destination = instruction.destination;
  const Mask lanes = thread.enabled(instruction);
  Lanes<double> plain = {};
  for (Mask left = lanes; left != 0; left &= left - 1) {
    const int i = std::countr_zero(left);
    Quad value = values[i];
    if (destination.extension >= 0 && value != 0 && value - value == 0) {
      value = thread.extended.at(destination.extension)[i] = to_precision(value, bits);
    } else if (destination.extension >= 0) {
      thread.extended.at(destination.extension)[i] = value;
    }
    plain[i] = destination.type == Type::f ? static_cast<float>(value) : static_cast<double>(value);
  }
  write(thread, destination, plain, instruction.lanes, lanes);
}

/// The estimates have a float's precision.
constexpr int estimate_bits = 24;

bool is_ordinary(double x) {
  return x != 0 && std::isfinite(x);
}

void start_division(Thread& thread, const Instruction& instruction) {
  const Lanes<double> x = read<double>(thread, instruction.sources[0], instruction.lanes);
  const Lanes<double> y = read<double>(thread, instruction.sources[1], instruction.lanes);
  Lanes<Quad> values;
  Mask is_final = 0;
  for (int i = 0; i < instruction.lanes; ++i) {
    const bool goes_on = is_ordinary(x[i]) && is_ordinary(y[i]);
    values[i] = goes_on ? 1 / static_cast<Quad>(y[i]) : x[i] / y[i];
    is_final |= Mask{!goes_on} << i;
  }
  write_extended(thread, instruction, values, estimate_bits);
  thread.set_flag(instruction, is_final, thread.enabled(instruction));
}

void start_root(Thread& thread, const Instruction& instruction) {
  const Lanes<double> x = read<double>(thread, instruction.sources[0], instruction.lanes);
  Lanes<Quad> values;
  Mask is_final = 0;
  for (int i = 0; i < instruction.lanes; ++i) {
    const bool goes_on = is_ordinary(x[i]) && x[i] > 0;
    values[i] = goes_on ? 1 / std::sqrt(x[i]) : std::sqrt(x[i]);
    is_final |= Mask{!goes_on} << i;
  }
  write_extended(thread, instruction, values, estimate_bits);
  thread.set_flag(instruction, is_final, thread.enabled(instruction));
}

void refine(Thread& thread, const Instruction& instruction) {
  const int count = instruction.lanes;
  Lanes<Quad> values = read_extended(thread, instruction.sources[0], count);
  const Lanes<Quad> x = read_extended(thread, instruction.sources[1], count);
  const Lanes<Quad> y = read_extended(thread, instruction.sources[2], count);
  for (int i = 0; i < count; ++i) {
    values[i] += x[i] * y[i]; // The product is exact.
  }
  write_extended(thread, instruction, values, instruction.destination.type == Type::f ? 24 : 53);
}

} // namespace

std::optional<host::Approximation> approximation_of(const Statement& statement) {
  const Function* found = find_function(statement);
  return found != nullptr ? std::optional(found->primitive) : std::nullopt;
}

bool decode_math(const Statement& statement, std::size_t count, Instruction& instruction) {
  const Type type = instruction.sources[0].type;
  const bool starts = statement.opcode == "math" && instruction.condition == Condition::early_out;
  if (const Function* found = find_function(statement); found != nullptr && count == 1) {
    instruction.behaviour = type == Type::f || type == Type::hf ? found->behaviour : nullptr;
  } else if (starts && statement.modifiers == "invm" && count == 2) {
    instruction.behaviour = start_division;
  } else if (starts && statement.modifiers == "rsqtm" && count == 1) {
    instruction.behaviour = start_root;
  } else if (statement.opcode == "madm" && count == 3) {
    instruction.behaviour = refine;
  }
  return instruction.behaviour != nullptr;
}

} // namespace bif::xe
