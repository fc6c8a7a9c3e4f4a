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
  /// IGC rounds a fill of spilled registers up to a power of two, so it may load this many bytes
  /// past the scratch memory that the kernel declares.
  static constexpr std::size_t fill_margin = 192;

  std::vector<Buffer> buffers;
  std::vector<std::byte> local;
  std::vector<std::byte> scratch; ///< Ends with the margin.
  std::vector<std::byte> payload; ///< The arguments and local ids, which the prologue loads.

  /// Returns its address.
  std::uint64_t add(Buffer buffer) {
    buffers.push_back(buffer);
    return buffers.size() << buffer_shift;
  }
};

} // namespace bif::xe
