// Exact scaling by a power of two, which keeps squares and quotients in range.
#pragma once

#include "IMF/Core/bits.h"
#include "IMF/Core/clamp.h"

namespace bif::imf {

/// Two normal powers of two, each the other's reciprocal. `factor` brings a finite magnitude into
/// [1, 4), or a subnormal one to at least epsilon, where squares neither overflow nor underflow.
template <class T>
struct Rescaling {
  T factor;
  T inverse;

  explicit Rescaling(T magnitude) {
    const TopBits<T> field =
        clamp(top_bits(magnitude) & exponent_mask<T>, top_bits(smallest_normal<T>),
              top_bits(two_to_the<T>(bias<T> - 1)));
    factor = from_top_bits<T>(2 * top_bits(T{1}) - field);
    inverse = from_top_bits<T>(field);
  }
};

} // namespace bif::imf
