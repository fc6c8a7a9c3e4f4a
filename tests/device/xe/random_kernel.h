#pragma once

#include <cstdint>
#include <string>

namespace bif::test {

/// The 64-bit words that each work-item of a random kernel reads, and writes.
inline constexpr std::size_t random_inputs = 8;
inline constexpr std::size_t random_outputs = 48;

/// `kernel void k<seed>(global ulong* in, global ulong* out)`: seeded OpenCL C in every scalar
/// type, with vectors, branches, loops, tables, private and local arrays and rounding modes. OpenCL
/// prescribes every bit of its results, and it needs no approximate instruction.
std::string random_kernel(std::uint64_t seed);

} // namespace bif::test
