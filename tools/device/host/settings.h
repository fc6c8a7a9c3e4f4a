// How the host build behaves. Device code includes this too, so it is freestanding.
#pragma once

namespace bif::host {

/// The float primitives that do not round exactly.
enum Approximation : unsigned char {
  reciprocal,
  sqrt,
  rsqrt,
  exp2,
  log2,
  sin,
  cos,
  approximations
};

struct Settings {
  bool relaxed = false;
  bool apirs = false;
  bool flush_denormals = false; ///< The library's flag. The caller sets the processor's mode.
  /// Each primitive's error, from -1 (as small in magnitude as its bound allows) to 1 (as large).
  float push[approximations] = {};
  /// If not 0, a seed from which each input draws its own push, with both ends favoured.
  unsigned scatter = 0;
};

} // namespace bif::host
