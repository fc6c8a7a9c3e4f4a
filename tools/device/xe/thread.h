// The state of one hardware thread, whose lanes are work-items.
#pragma once

#include "tools/device/host/settings.h"
#include "tools/device/xe/memory.h"

#include <cstring>

namespace bif::xe {

struct Thread {
  alignas(register_size) std::array<std::byte, place::end> registers = {};
  /// The values of an IEEE division or root whose exponents the `mme` registers extend.
  std::array<std::array<__float128, most_lanes>, 8> extended = {};

  std::size_t next = 0; ///< The index of the next instruction.
  bool has_ended = false;
  Mask active = 0;
  std::vector<Mask> waiting; ///< For each instruction, the lanes that a branch has sent to it.

  Memory memory;
  host::Settings model;

  template <class T>
  [[nodiscard]] T get(int place) const {
    T value;
    std::memcpy(&value, registers.data() + place, sizeof value);
    return value;
  }

  template <class T>
  void set(int place, T value) {
    std::memcpy(registers.data() + place, &value, sizeof value);
  }

  // In the masks below, bit 0 is the instruction's first lane.

  static Mask all_lanes(const Instruction& instruction) {
    return ~Mask{0} >> (most_lanes - instruction.lanes);
  }

  /// The lanes that control flow lets run.
  [[nodiscard]] Mask running(const Instruction& instruction) const {
    return all_lanes(instruction) &
           (instruction.ignores_mask ? ~Mask{0} : active >> instruction.first_lane);
  }

  /// The lanes for which the predicate holds, or all if there is none.
  [[nodiscard]] Mask chosen(const Instruction& instruction) const {
    using enum Predicate::Kind;
    const Predicate& predicate = instruction.predicate;
    const Mask lanes = all_lanes(instruction);
    if (predicate.kind == none) {
      return lanes;
    }
    Mask bits = get<Mask>(predicate.flag) >> instruction.first_lane & lanes;
    if (predicate.kind != each) {
      bits = (predicate.kind == any ? bits != 0 : bits == lanes) ? lanes : 0;
    }
    return predicate.inverted ? bits ^ lanes : bits;
  }

  [[nodiscard]] Mask enabled(const Instruction& instruction) const {
    return running(instruction) & chosen(instruction);
  }

  /// Sets the condition's flag to `bits`. The flag keeps the bits of lanes that are not in `lanes`.
  void set_flag(const Instruction& instruction, Mask bits, Mask lanes) {
    const Mask old = get<Mask>(instruction.condition_flag);
    set(instruction.condition_flag,
        old ^ ((old ^ bits << instruction.first_lane) & lanes << instruction.first_lane));
  }

  /// The control register has a bit for each floating-point type, which keeps its subnormals.
  [[nodiscard]] bool flushes(Type type) const {
    const int bit = type == Type::hf ? 10 : type == Type::f ? 7 : 6;
    return (get<std::uint32_t>(place::control) >> bit & 1) == 0;
  }
};

} // namespace bif::xe
