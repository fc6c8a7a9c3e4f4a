// One instruction of an Intel GPU from Ponte Vecchio on, decoded.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace bif::xe {

inline constexpr int most_lanes = 32;
inline constexpr int register_size = 64;

/// One bit for each lane.
using Mask = std::uint32_t;

/// A thread's registers are one array of bytes. This says where each kind of register starts.
namespace place {
inline constexpr int general = 0;
inline constexpr int accumulators = general + 512 * register_size;
inline constexpr int addresses = accumulators + 8 * register_size;
inline constexpr int flags = addresses + register_size;
inline constexpr int control = flags + register_size;
inline constexpr int null = control + register_size;
inline constexpr int end = null + 16 * register_size;
} // namespace place

/// As the assembly spells them: bytes, words, double words and quad words, then half, float and
/// double.
enum class Type : std::uint8_t { b, ub, w, uw, d, ud, q, uq, hf, f, df };

constexpr int size_of(Type type) {
  return std::array{1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8}[static_cast<std::size_t>(type)];
}

constexpr bool is_floating(Type type) {
  return type >= Type::hf;
}

/// Lanes come in rows of `width`. Rows lie `vertical` elements apart, and a row's lanes
/// `horizontal`.
struct Region {
  int vertical = 0;
  int width = 1;
  int horizontal = 0;

  [[nodiscard]] constexpr int element(int lane) const {
    return lane / width * vertical + lane % width * horizontal;
  }
};

struct Operand {
  enum class Kind : std::uint8_t {
    direct,
    immediate,
    indirect,        ///< An address register holds where the region starts.
    indirect_by_row, ///< Each row has an address register of its own.
  };

  Kind kind = Kind::direct;
  Type type = Type::ud;
  bool negated = false;
  bool absolute = false;
  bool inverted = false;
  /// The instruction only moves or converts it, which no mode makes flush a subnormal.
  bool is_copied = false;
  int offset = place::null; ///< In bytes. An indirect operand adds it to the address.
  int address = 0;          ///< The place of its address register.
  Region region;
  int extension = -1; ///< Which register extends its exponent, in an IEEE division or root.
  std::array<std::byte, 16> immediate = {};

  [[nodiscard]] bool is_null() const { return kind == Kind::direct && offset == place::null; }
};

/// A load or a store.
struct Message {
  enum class Space : std::uint8_t { global, local, scratch, payload };

  Space space = Space::global;
  int addresses = place::null; ///< The place of each lane's address.
  int address_size = 8;
  std::int64_t offset = 0;
  int data = place::null;
  int element_size = 4;  ///< In memory.
  int lane_size = 4;     ///< In a register, where bytes and words are widened.
  int elements = 1;      ///< At each address.
  bool is_block = false; ///< It has one address, and its elements lie side by side in registers.
};

enum class Condition : std::uint8_t { none, eq, ne, lt, le, gt, ge, early_out };

struct Predicate {
  enum class Kind : std::uint8_t { none, each, any, all };

  Kind kind = Kind::none;
  bool inverted = false;
  int flag = 0; ///< The place of its first bit.
};

/// What executes an instruction. `control` has the branches and the waits.
enum class Pipe : std::uint8_t { floating, integer, wide, math, memory, control };
inline constexpr std::size_t pipes = 6;

struct Thread;
struct Instruction;
using Behaviour = void(Thread&, const Instruction&);

struct Instruction {
  Behaviour* behaviour = nullptr;
  Pipe pipe = Pipe::control;
  int lanes = 1;
  int first_lane = 0; ///< Among the thread's lanes, for the mask and the flags.
  bool ignores_mask = false;
  bool saturates = false;
  Predicate predicate;
  Condition condition = Condition::none;
  int condition_flag = 0;
  std::uint8_t truth_table = 0; ///< Of `bfn`.
  Operand destination;
  std::array<Operand, 3> sources;
  Message message;
  /// Indexes of instructions. A branch sends lanes to `target`, and the thread goes to `jump` when
  /// it has no lane left.
  std::size_t jump = 0;
  std::size_t target = 0;
  std::size_t line = 0; ///< Where its text starts in the listing.
};

} // namespace bif::xe
