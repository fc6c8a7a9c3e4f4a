// Settings of the error model: their text, and which of them a run tries.
#pragma once

#include "tools/verify/conform/check.h"

namespace bif::conform {

/// `exp2=1,log2=-1`, `scatter=7` or `exact`.
std::string to_text(const device::ErrorModel& model);

/// Reads what to_text writes. `all=1` pushes every primitive.
device::ErrorModel parse_model(std::string_view text);

/// The settings under which to run `calls` calls of a row's first kernel: those of `effort`, or
/// else every mix of the two ends of the primitives that matter, and one of scattered errors.
/// If no primitive matters, as on a real device, there is only one. A driver's builtins rest on
/// what its maker knows of the hardware, not on our model, so by default they get no errors.
std::vector<device::ErrorModel> choose_models(const Row& row, const Effort& effort,
                                              std::size_t calls,
                                              std::span<const std::span<std::byte>> arrays);

} // namespace bif::conform
