// The kernels that are timed. Their arguments are a count of rounds, an array for each parameter,
// and one for the result. Every result and second result is stored, so no work is dead.
#pragma once

#include "tools/device/device.h"
#include "tools/device/executor.h"

namespace bif::measure {

enum class Shape {
  streaming, ///< Each work-item loads, makes one call and stores.
  /// Each work-item makes a call a round, and stores the exclusive or of the results' bits. Round
  /// `r` flips the bits of `(varied - r) & varied` in the arguments.
  compute
};

/// The kernels' second argument. A compiler that knew it would hoist all work on the exponents.
inline constexpr std::uint64_t varied_bits = 15;

std::string bench_kernel_name(const catalogue::Overload& overload, Shape shape);

/// Both kernels of an overload.
std::string bench_source(const catalogue::Overload& overload, device::Module::Format format);

} // namespace bif::measure
