// From bytes to words: the header, the byte order, and the name of whatever is not SPIR-V.
#pragma once

#include "tools/link/spirv/instruction.h"

namespace bif::spirv {

inline constexpr std::size_t max_module_size = std::size_t{256} << 20;

/// Throws unless `start` is how a module of SPIR-V 1.0 to 1.6 begins, in either byte order.
void check_header(std::span<const std::byte> start);

/// The module in this machine's byte order.
Words decode(std::span<const std::byte> bytes);

} // namespace bif::spirv
