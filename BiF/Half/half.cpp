// half_*: float functions within 8192 ULP. The ep tier is within 4096, on every input.

#include "BiF/define.h"
#include "IMF/Power/pow.h"
#include "IMF/Power/rsqrt.h"
#include "IMF/Trig/sin_cos.h"
#include "IMF/Trig/tan.h"

namespace bif {
namespace {

using imf::Base;
using imf::Tier;

template <Base base>
float flushing_log(float x) {
  if constexpr (target::has.approximate_instructions) {
    return imf::coarse_logarithm<base, Tier::ep>({x, 0}, x);
  } else {
    return imf::logarithm<base, Tier::ep>(x);
  }
}

} // namespace

BIF_UNARY(half_cos, float, f32, imf::cos<Tier::ep>)
BIF_UNARY(half_sin, float, f32, imf::sin<Tier::ep>)
BIF_UNARY(half_tan, float, f32, imf::tan<Tier::ep>)
BIF_BINARY(half_powr, float, f32, imf::powr<Tier::ep>)

// These may flush subnormals, as the specification lets every half_ function.
BIF_UNARY(half_exp, float, f32, imf::exp<imf::relaxed_tier>)
BIF_UNARY(half_exp2, float, f32, imf::exp2<imf::relaxed_tier>)
BIF_UNARY(half_exp10, float, f32, imf::exp10<imf::relaxed_tier>)
BIF_UNARY(half_log, float, f32, flushing_log<Base::e>)
BIF_UNARY(half_log2, float, f32, flushing_log<Base::two>)
BIF_UNARY(half_log10, float, f32, flushing_log<Base::ten>)
BIF_UNARY(half_sqrt, float, f32, target::sqrt)
BIF_UNARY(half_rsqrt, float, f32, imf::rough_rsqrt)
BIF_UNARY(half_recip, float, f32, target::reciprocal)

// target::divide takes no divisor above 2^126, and under fast-math neither does a device's own.
BIF_BINARY(half_divide, float, f32, [](float x, float y) {
  const float scale = fabs(y) > 0x1p64f ? 0x1p-32f : 1.0f;
  return target::divide(x, y * scale) * scale;
})

} // namespace bif
