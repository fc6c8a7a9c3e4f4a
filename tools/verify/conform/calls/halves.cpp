#include "tools/verify/conform/calls/halves.h"

#include <cmath>

namespace bif::conform::calls {
namespace {

Column make_boundaries(catalogue::Scalar type) {
  const Format format = format_of(type);
  Column values = edge_values(type);
  // A NaN whose only set fraction bit is one that a half has no room for.
  values.push_back(format.infinity_bits() + 1);
  for (Bits half = 0; half < f16.infinity_bits(); ++half) {
    const double low = f16.decode(half);
    const double high = std::min(f16.decode(half + 1), 0x1p16);
    for (const Bits centre : {format.encode((low + high) / 2), format.encode(high)}) {
      for (const Bits bits : {centre - 1, centre, centre + 1}) {
        values.insert(values.end(), {bits, bits | format.sign_bit()});
      }
    }
  }
  return values;
}

} // namespace

/// The nearest half, or its neighbour if that lies on the forbidden side.
Bits round_to_half(double value, Bits mode) {
  const Bits nearest = f16.encode(value);
  if (mode == to_nearest_even) {
    return nearest;
  }
  const double excess = std::fabs(f16.decode(nearest)) - std::fabs(value);
  const bool grows = mode == (value < 0 ? downward : upward);
  return grows ? nearest + (excess < 0 ? 1 : 0) : nearest - (excess > 0 ? 1 : 0);
}

const Column& rounding_boundaries(catalogue::Scalar type) {
  static const Column floats = make_boundaries(catalogue::Scalar::f32);
  static const Column doubles = make_boundaries(catalogue::Scalar::f64);
  return type == catalogue::Scalar::f32 ? floats : doubles;
}

} // namespace bif::conform::calls
