// The memory that a thread can reach. Every access is checked.
#pragma once

#include "tools/device/xe/instruction.h"

#include <span>
#include <vector>

namespace bif::xe {

struct Buffer {
  std::span<std::byte> bytes;
  bool is_writable = false;
};

struct Memory {
  /// Global buffers lie so far apart that an address's upper bits say which one it means.
  static constexpr int buffer_shift = 40;

  std::vector<Buffer> buffers;
  std::vector<std::byte> local;
  std::vector<std::byte> scratch;
  std::vector<std::byte> payload; ///< The arguments and local ids, which the prologue loads.

  /// Returns its address.
  std::uint64_t add(Buffer buffer) {
    buffers.push_back(buffer);
    return buffers.size() << buffer_shift;
  }
};

} // namespace bif::xe
