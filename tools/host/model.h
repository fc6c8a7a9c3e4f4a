// The interface of the host build: libbif-host-<target>.so holds the scalar builtins, compiled for
// this machine on a model of the target's primitives.
#pragma once

#include <cstddef>
#include <cstdint>

namespace bif::host {

/// The float primitives that do not round exactly.
enum Approximation : std::uint8_t { reciprocal, sqrt, rsqrt, exp2, log2, sin, cos, approximations };

struct Settings {
  bool relaxed = false;
  bool apirs = false;
  bool flush_denormals = false; ///< The library's flag. The caller sets the processor's mode.
  /// Each primitive's error, from -1 (as small in magnitude as its bound allows) to 1 (as large).
  float push[approximations] = {};
  /// If not 0, a seed from which each input draws its own push, with both ends favoured.
  std::uint32_t scatter = 0;
};

/// `bif_host_configure`. The settings hold for every thread, until the next call.
using Configure = void(const Settings*);

/// `bif_batch_<symbol>`, for each scalar definition: `count` calls, with one array a parameter.
using BatchFunction = void(void* result, void* const* arrays, std::size_t count);

} // namespace bif::host
