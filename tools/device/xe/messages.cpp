// Loads and stores.
#include "tools/device/xe/behaviours.h"
#include "tools/device/xe/operand_syntax.h"
#include "tools/device/xe/thread.h"

#include <bit>

namespace bif::xe {
namespace {

using Space = Message::Space;

/// Throws unless all `size` bytes are in one buffer, which a store must be allowed to write.
std::byte* locate(Memory& memory, Space space, std::uint64_t address, std::size_t size,
                  bool is_store) {
  Buffer buffer;
  std::uint64_t offset = static_cast<std::uint32_t>(address);
  if (space == Space::global) {
    const std::uint64_t index = (address >> Memory::buffer_shift) - 1;
    buffer = index < memory.buffers.size() ? memory.buffers[index] : Buffer();
    offset = address & ((std::uint64_t{1} << Memory::buffer_shift) - 1);
  } else if (space == Space::payload) {
    buffer = {memory.payload};
  } else if (space == Space::local) {
    // The hardware ignores the upper bits, where the compiler sets one to tell address 0 from null.
    buffer = {memory.local, true};
    offset &= 0x0fff'ffff;
  } else {
    const std::size_t margin = is_store ? Memory::fill_margin : 0;
    buffer = {std::span(memory.scratch).first(memory.scratch.size() - margin), true};
  }
  if (offset + size > buffer.bytes.size()) {
    throw Error("{} bytes at {:#x} are outside the kernel's memory", size, address);
  }
  if (is_store && !buffer.is_writable) {
    throw Error("the buffer at {:#x} may only be read", address);
  }
  return buffer.bytes.data() + offset;
}

/// A block's elements lie side by side. Otherwise each fills whole registers, with all its lanes.
int element_stride(const Instruction& instruction) {
  const Message& message = instruction.message;
  const int size = instruction.lanes * message.lane_size;
  return message.is_block ? size : (size + register_size - 1) / register_size * register_size;
}

template <bool is_store, class InMemory, class InRegister>
void transfer(Thread& thread, const Instruction& instruction) {
  const Message& message = instruction.message;
  const int stride = element_stride(instruction);
  // A load may overwrite its own addresses.
  const auto addresses = thread.get<std::array<std::byte, 8UL * most_lanes>>(message.addresses);
  for (Mask lanes = thread.enabled(instruction); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    std::uint64_t address = 0; // A 32-bit address drags in its neighbour, which locate() ignores.
    std::memcpy(&address, addresses.data() + std::ptrdiff_t{lane} * message.address_size, 8);
    std::byte* bytes = locate(thread.memory, message.space, address + message.offset,
                              message.elements * sizeof(InMemory), is_store);
    int place = message.data + lane * message.lane_size;
    for (int i = 0; i < message.elements; ++i, place += stride, bytes += sizeof(InMemory)) {
      auto value = thread.get<InMemory>(place);
      if constexpr (is_store) {
        std::memcpy(bytes, &value, sizeof value);
      } else {
        std::memcpy(&value, bytes, sizeof value);
        thread.set(place, InRegister{value});
      }
    }
  }
}

template <bool is_store>
Behaviour* transfer_of(int element_size) {
  using std::uint32_t;
  return std::array{
      transfer<is_store, std::uint8_t, uint32_t>, transfer<is_store, std::uint16_t, uint32_t>,
      transfer<is_store, uint32_t, uint32_t>, transfer<is_store, std::uint64_t, std::uint64_t>}
      .at(std::countr_zero(static_cast<unsigned>(element_size)));
}

/// Such as `ugm.d32x4.a64`, `slm.d16u32.a32` or `ugm.d32x16t.a32.ca.cc`. What follows the size of
/// an address is advice to the caches.
void parse_format(std::string_view text, Message& message) {
  constexpr std::string_view sizes[] = {"d8u32", "d16u32", "d32", "d64"};
  Scanner scanner(text);
  if (scanner.takes("slm.")) {
    message.space = Space::local;
  } else {
    scanner.expect("ugm.");
  }
  message.element_size = 1 << index_among(scanner.until("xt."), sizes, "size");
  message.lane_size = std::max(message.element_size, 4);
  message.elements = scanner.takes("x") ? scanner.number(64) : 1;
  message.is_block = scanner.takes("t");
  scanner.expect(".a");
  message.address_size = scanner.number(64) / 8;
}

/// `[r4:2+0x10]`, after `bti[255]` for the payload or `ss[a0.0]` for scratch memory.
void parse_address(std::string_view text, Message& message) {
  Scanner scanner(text);
  if (scanner.takes("bti[255]")) {
    message.space = Space::payload;
  } else if (scanner.takes("ss[a0.0]") || scanner.takes("ss[a0.2]")) {
    message.space = Space::scratch;
  }
  scanner.expect("[");
  message.addresses = parse_register(scanner);
  scanner.until("+-]");
  message.offset = scanner.sees("]") ? 0 : static_cast<std::int64_t>(scanner.bits());
  scanner.expect("]");
  if (message.address_size != (message.space == Space::global ? 8 : 4)) {
    throw Error("this memory has no addresses of {} bytes", message.address_size);
  }
}

/// `r4:2`, where the count of registers follows from the rest.
int parse_data(std::string_view text) {
  Scanner scanner(text);
  return parse_register(scanner);
}

void decode_transfer(const Statement& statement, Scanner& operands, Instruction& instruction) {
  const bool is_store = statement.opcode == "store";
  const std::array words = {operands.word(), operands.word()};
  Message& message = instruction.message;
  parse_format(statement.modifiers, message);
  parse_address(words.at(is_store ? 0 : 1), message);
  message.data = parse_data(words.at(is_store ? 1 : 0));
  if (message.data == place::null) {
    instruction.behaviour = do_nothing;
  } else if (message.data + message.elements * element_stride(instruction) > place::accumulators) {
    throw Error("its data reach past the registers");
  } else {
    instruction.behaviour =
        (is_store ? transfer_of<true> : transfer_of<false>)(message.element_size);
  }
}

/// The messages that the assembler has no name for: a fence, and Ponte Vecchio's spills and fills.
void decode_send(const Statement& statement, Scanner& operands, Instruction& instruction) {
  const std::string_view destination = operands.word();
  operands.word();
  const std::string_view source = operands.word();
  operands.word();
  const std::uint64_t descriptor = operands.bits();
  const auto field = [descriptor](int first, int size) {
    return static_cast<int>(descriptor >> first & ((1U << size) - 1));
  };
  const std::string_view unit = statement.modifiers;
  if ((unit == "slm" || unit == "ugm") && field(0, 6) == 0x1f) {
    instruction.behaviour = do_nothing;
  } else if (unit == "dc0" && field(18, 1) == 1 && instruction.ignores_mask) {
    // Offsets and sizes count blocks of 32 bytes.
    const bool is_store = field(17, 1) == 1;
    instruction.lanes = 1;
    instruction.message = {.space = Space::scratch,
                           .offset = std::int64_t{32} * field(0, 12),
                           .data = parse_data(is_store ? source : destination),
                           .elements = 8 << field(12, 2),
                           .is_block = true};
    instruction.behaviour = (is_store ? transfer_of<true> : transfer_of<false>)(4);
  } else {
    throw Error("unknown message");
  }
}

} // namespace

bool decode_message(const Statement& statement, Scanner& operands, Instruction& instruction) {
  if (statement.opcode == "load" || statement.opcode == "store") {
    decode_transfer(statement, operands, instruction);
  } else if (statement.opcode == "send") {
    decode_send(statement, operands, instruction);
  } else {
    return false;
  }
  instruction.pipe = Pipe::memory;
  return true;
}

} // namespace bif::xe
