// The instructions of the integer and floating-point pipes. They round as IEEE 754 prescribes.
#include "tools/device/xe/behaviours.h"
#include "tools/device/xe/lanes.h"
#include "tools/device/xe/operand_syntax.h"

#include <bit>
#include <cmath>
#include <functional>
#include <span>
#include <utility>

namespace bif::xe {
namespace {

using std::int64_t;
using std::uint32_t;
using std::uint64_t;

/// Gives `operation` each lane of the first `count` sources.
template <class Lane, std::size_t count>
Lanes<Lane> compute(const Thread& thread, const Instruction& instruction, auto operation) {
  const int lanes = instruction.lanes;
  Lanes<Lane> results;
  const auto each = [&](const auto&... sources) {
    for (int i = 0; i < lanes; ++i) {
      results[i] = static_cast<Lane>(operation(sources[i]...));
    }
  };
  [&]<std::size_t... index>(std::index_sequence<index...>) {
    each(read<Lane>(thread, instruction.sources[index], lanes)...);
  }(std::make_index_sequence<count>());
  return results;
}

/// An instruction whose lanes are independent. `operation` sees the instruction, then the sources.
template <std::size_t count, auto operation>
struct LaneWise {
  static constexpr std::size_t sources = count;

  template <class Lane>
  static void run(Thread& thread, const Instruction& instruction) {
    Lanes<Lane> results = compute<Lane, count>(
        thread, instruction, [&](auto... x) { return operation(instruction, x...); });
    finish(thread, instruction, results, thread.enabled(instruction));
  }
};

/// The same, where the sources say it all.
template <std::size_t count, auto operation>
using Plain = LaneWise<count, [](const Instruction&, auto... x) { return operation(x...); }>;

/// One that also leaves a second result in the accumulator.
template <auto operation, auto second>
struct Accumulating {
  static constexpr std::size_t sources = 2;

  template <class Lane>
  static void run(Thread& thread, const Instruction& instruction) {
    const Operand accumulator = {.offset = place::accumulators, .region = {1}};
    const Lanes<Lane> seconds = compute<Lane, 2>(thread, instruction, second);
    const Mask lanes = thread.enabled(instruction);
    Plain<2, operation>::template run<Lane>(thread, instruction);
    write(thread, accumulator, seconds, instruction.lanes, lanes);
  }
};

/// The destination, if there is one, gets all ones where the condition holds.
struct Compare {
  static constexpr std::size_t sources = 2;

  template <class Lane>
  static void run(Thread& thread, const Instruction& instruction) {
    const int count = instruction.lanes;
    const Mask lanes = thread.enabled(instruction);
    const Mask bits =
        compare(instruction.condition, read<Lane>(thread, instruction.sources[0], count),
                read<Lane>(thread, instruction.sources[1], count), count);
    if (!instruction.destination.is_null()) {
      Lanes<int64_t> truths;
      for (int i = 0; i < count; ++i) {
        truths[i] = -int64_t{bits >> i & 1};
      }
      write(thread, instruction.destination, truths, count, lanes);
    }
    thread.set_flag(instruction, bits, lanes);
  }
};

template <class Lane>
Lanes<Lane> choose(Mask takes_first, const Lanes<Lane>& first, const Lanes<Lane>& second,
                   int count) {
  Lanes<Lane> results;
  for (int i = 0; i < count; ++i) {
    results[i] = (takes_first >> i & 1) != 0 ? first[i] : second[i];
  }
  return results;
}

/// Its predicate chooses a source, and masks no lane.
struct Select {
  static constexpr std::size_t sources = 2;

  template <class Lane>
  static void run(Thread& thread, const Instruction& instruction) {
    const int count = instruction.lanes;
    Lanes<Lane> results =
        choose(thread.chosen(instruction), read<Lane>(thread, instruction.sources[0], count),
               read<Lane>(thread, instruction.sources[1], count), count);
    finish(thread, instruction, results, thread.running(instruction));
  }
};

/// A number wins over a NaN, and -0 is less than +0.
template <bool is_greatest>
constexpr auto extreme = []<class Lane>(Lane x, Lane y) {
  bool takes_second = is_greatest ? y > x : y < x;
  if constexpr (std::is_floating_point_v<Lane>) {
    takes_second = takes_second || std::isnan(x) || (x == y && std::signbit(x) == is_greatest);
  }
  return takes_second ? y : x;
};

constexpr auto multiply_add = []<class Lane>(Lane addend, Lane x, Lane y) {
  if constexpr (std::is_integral_v<Lane>) {
    return addend + x * y;
  } else {
    return std::fma(x, y, addend);
  }
};

int width_of(const Operand& operand) {
  return 8 * size_of(operand.type);
}

/// The source's own bits, without the sign's extension.
uint64_t own_bits(const Instruction& instruction, uint64_t x) {
  return x & ~uint64_t{0} >> (64 - width_of(instruction.sources[0]));
}

uint64_t shift_count(const Instruction& instruction, uint64_t count) {
  return count &
         (std::max({width_of(instruction.destination), width_of(instruction.sources[0]), 32}) - 1);
}

constexpr auto shift_left = [](const Instruction& instruction, uint64_t x, uint64_t count) {
  return x << shift_count(instruction, count);
};

constexpr auto shift_right = [](const Instruction& instruction, uint64_t x, uint64_t count) {
  return own_bits(instruction, x) >> shift_count(instruction, count);
};

constexpr auto shift_signed = [](const Instruction& instruction, int64_t x, uint64_t count) {
  return x >> shift_count(instruction, count);
};

template <int direction>
constexpr auto rotate = [](const Instruction& instruction, uint64_t x, uint64_t count) {
  const int width = width_of(instruction.sources[0]);
  const uint64_t left = count * direction & (width - 1);
  return x << left | own_bits(instruction, x) >> (-left & (width - 1));
};

constexpr auto boolean_function = [](const Instruction& instruction, uint64_t x, uint64_t y,
                                     uint64_t z) {
  uint64_t result = 0;
  for (unsigned row = 0; row < 8; ++row) {
    const auto ones_if = [](unsigned bit) { return -uint64_t{bit & 1}; };
    result |= ones_if(instruction.truth_table >> row) & ~(x ^ ones_if(row)) &
              ~(y ^ ones_if(row >> 1)) & ~(z ^ ones_if(row >> 2));
  }
  return result;
};

constexpr auto count_bits = [](const Instruction& instruction, uint64_t x) {
  return std::popcount(own_bits(instruction, x));
};

constexpr auto upper_product = [](int64_t x, int64_t y) { return x * y >> 32; };
constexpr auto carry = [](int64_t x, int64_t y) { return (x + y) >> 32 & 1; };

/// An opcode's behaviour on signed and on unsigned 64-bit integers, on floats and on doubles.
struct Opcode {
  std::string_view name;
  std::size_t sources;
  std::array<Behaviour*, 4> by_lane;
};

template <class Kind>
constexpr Opcode on_integers(std::string_view name) {
  return {name, Kind::sources, {Kind::template run<int64_t>, Kind::template run<uint64_t>}};
}

template <class Kind>
constexpr Opcode on_floats(std::string_view name) {
  return {name,
          Kind::sources,
          {nullptr, nullptr, Kind::template run<float>, Kind::template run<double>}};
}

template <class Kind>
constexpr Opcode on_all(std::string_view name) {
  return {name,
          Kind::sources,
          {Kind::template run<int64_t>, Kind::template run<uint64_t>, Kind::template run<float>,
           Kind::template run<double>}};
}

// `mach` and `macl` finish a product that an earlier `mul` began in the accumulator. Their sources
// are the whole factors, so the product is taken afresh here.
constexpr Opcode opcodes[] = {
    on_all<Plain<1, std::identity{}>>("mov"),
    on_all<Plain<2, std::plus{}>>("add"),
    on_all<Plain<3, multiply_add>>("mad"),
    on_all<Plain<2, std::multiplies{}>>("mul"),
    on_all<Compare>("cmp"),
    on_all<Select>("sel"),
    on_all<Plain<2, extreme<false>>>("sel.min"),
    on_all<Plain<2, extreme<true>>>("sel.max"),
    on_integers<Plain<2, std::bit_and{}>>("and"),
    on_integers<Plain<2, std::bit_or{}>>("or"),
    on_integers<Plain<2, std::bit_xor{}>>("xor"),
    on_integers<Plain<1, std::bit_not{}>>("not"),
    on_integers<LaneWise<3, boolean_function>>("bfn"),
    on_integers<LaneWise<2, shift_left>>("shl"),
    on_integers<LaneWise<2, shift_right>>("shr"),
    on_integers<LaneWise<2, shift_signed>>("asr"),
    on_integers<LaneWise<2, rotate<1>>>("rol"),
    on_integers<LaneWise<2, rotate<-1>>>("ror"),
    on_integers<Plain<3, [](auto x, auto y, auto z) { return x + y + z; }>>("add3"),
    on_integers<Accumulating<std::plus{}, carry>>("addc"),
    on_integers<Accumulating<upper_product, std::multiplies{}>>("mach"),
    on_integers<Accumulating<std::multiplies{}, std::multiplies{}>>("macl"),
    on_integers<LaneWise<1, count_bits>>("cbit"),
    on_integers<Plain<1, [](uint32_t x) { return std::countl_zero(x); }>>("lzd"),
    on_integers<Plain<1, [](uint32_t x) { return __builtin_bitreverse32(x); }>>("bfrev"),
    on_floats<Plain<1, [](auto x) { return std::floor(x); }>>("rndd"),
    on_floats<Plain<1, [](auto x) { return std::ceil(x); }>>("rndu"),
    on_floats<Plain<1, [](auto x) { return std::trunc(x); }>>("rndz"),
    on_floats<Plain<1, [](auto x) { return __builtin_elementwise_roundeven(x); }>>("rnde"),
    on_floats<Plain<1, [](auto x) { return x - std::floor(x); }>>("frc"),
};

/// An index into Opcode::by_lane. Halves are computed in double, where an fma rounds only once.
std::size_t lane_type(std::span<const Operand> sources) {
  const auto any = [&](Type type) { return std::ranges::count(sources, type, &Operand::type) > 0; };
  const auto floats = std::ranges::count_if(sources, is_floating, &Operand::type);
  if (floats == 0) {
    return any(Type::uq) ? 1 : 0;
  }
  if (floats < std::ssize(sources)) {
    throw Error("its sources mix integers with floating-point numbers");
  }
  return any(Type::f) && !any(Type::df) ? 2 : 3;
}

void treat_as_bits(Operand& operand) {
  constexpr Type by_size[] = {Type::ub, Type::uw, Type::ud, Type::uq};
  operand.type = by_size[std::countr_zero(static_cast<unsigned>(size_of(operand.type)))];
}

/// A move without modifiers flushes nothing. Between equal types it may carry any bits, which a
/// half would lose by being widened.
void mark_copy(Instruction& instruction, std::span<Operand> sources) {
  if (instruction.saturates || std::ranges::any_of(sources, &Operand::negated) ||
      std::ranges::any_of(sources, &Operand::absolute)) {
    return;
  }
  const bool all_halves =
      instruction.destination.type == Type::hf && instruction.condition == Condition::none &&
      std::ranges::count(sources, Type::hf, &Operand::type) == std::ssize(sources);
  const auto mark = [all_halves](Operand& operand) {
    operand.is_copied = true;
    if (all_halves) {
      treat_as_bits(operand);
    }
  };
  std::ranges::for_each(sources, mark);
  mark(instruction.destination);
}

/// Settles what depends on more than the opcode, and returns the name to look up.
std::string_view prepare(const Statement& statement, std::span<Operand>& sources,
                         Instruction& instruction) {
  const std::string_view name = statement.opcode;
  if (name == "bfn") {
    instruction.truth_table = parse_truth_table(statement.modifiers);
  } else if (!statement.modifiers.empty()) {
    return {};
  } else if (name == "sel" && instruction.condition != Condition::none) {
    // The condition chooses between the sources, and sets no flag.
    const Condition order = std::exchange(instruction.condition, Condition::none);
    return order == Condition::lt || order == Condition::le   ? "sel.min"
           : order == Condition::gt || order == Condition::ge ? "sel.max"
                                                              : "";
  } else if (name == "mov" || name == "sel") {
    mark_copy(instruction, sources);
  } else if (name == "cmp") {
    treat_as_bits(instruction.destination);
  } else if (name == "csel" && instruction.condition == Condition::none && sources.size() == 3 &&
             sources[0].offset == sources[1].offset) {
    // Ponte Vecchio's compiler works round a fault by choosing between a register and itself.
    sources = sources.first(1);
    mark_copy(instruction, sources);
    return "mov";
  }
  return name;
}

} // namespace

bool decode_arithmetic(const Statement& statement, std::size_t count, Instruction& instruction) {
  std::span sources(instruction.sources.data(), count);
  const std::string_view name = prepare(statement, sources, instruction);
  const Opcode* opcode = std::ranges::find(opcodes, name, &Opcode::name);
  if (opcode == std::end(opcodes) || opcode->sources != sources.size()) {
    return false;
  }
  const auto is_quad = [](Type type) { return type == Type::q || type == Type::uq; };
  if (instruction.saturates && name != "mov" &&
      std::ranges::any_of(sources, is_quad, &Operand::type)) {
    throw Error("64-bit arithmetic cannot saturate here");
  }
  instruction.behaviour = opcode->by_lane.at(lane_type(sources));
  return instruction.behaviour != nullptr;
}

} // namespace bif::xe
