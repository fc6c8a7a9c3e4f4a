// The conversions under vload_half and vstore_half. A half travels as its bits.

#include "IMF/Exact/half_conversions.h"

namespace bif {
namespace {

/// These conversions must keep subnormal halves, which an instruction does unless it flushes.
bool uses_instruction() {
  return target::has.half_conversions && !flush_denormals();
}

} // namespace

BIF_EXPORT float __bif_half_to_float(u16 bits) {
  return uses_instruction() ? static_cast<float>(imf::from_bits<half>(bits))
                            : imf::half_bits_to_float(bits);
}

BIF_EXPORT u16 __bif_float_to_half(float x, int mode) {
  const auto rounding = static_cast<imf::RoundingMode>(mode);
  return uses_instruction() && rounding == imf::RoundingMode::to_nearest_even
             ? imf::to_bits(static_cast<half>(x))
             : imf::to_half_bits(x, rounding);
}

BIF_EXPORT u16 __bif_double_to_half(double x, int mode) {
  return imf::to_half_bits(x, static_cast<imf::RoundingMode>(mode));
}

} // namespace bif
