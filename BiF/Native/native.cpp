// native_*, for a back end that has none: the target's approximate instructions, or else the
// relaxed variants.

#include "BiF/define.h"
#include "IMF/Core/square_root.h"
#include "IMF/Power/pow.h"
#include "IMF/Trig/sin_cos.h"
#include "IMF/Trig/tan.h"

namespace bif {
namespace {

using imf::Base;

float native_exp(float x) {
  return imf::relaxed::exp2(x * imf::log2_e<float>.hi);
}

template <Base base>
float native_log(float x) {
  if constexpr (target::has.approximate_instructions) {
    return target::log2(x) * imf::log_of_two<base, float>.hi;
  } else {
    return imf::logarithm<base, imf::Tier::ep>(x);
  }
}

} // namespace

BIF_UNARY(native_cos, float, f32, imf::relaxed::cos)
BIF_UNARY(native_sin, float, f32, imf::relaxed::sin)
BIF_UNARY(native_tan, float, f32, imf::relaxed::tan)
BIF_UNARY(native_exp, float, f32, native_exp)
BIF_UNARY(native_exp2, float, f32, imf::relaxed::exp2)
BIF_UNARY(native_exp10, float, f32, imf::relaxed::exp10)
BIF_UNARY(native_log, float, f32, native_log<Base::e>)
BIF_UNARY(native_log2, float, f32, native_log<Base::two>)
BIF_UNARY(native_log10, float, f32, native_log<Base::ten>)
BIF_BINARY(native_powr, float, f32, imf::relaxed::powr)
BIF_UNARY(native_sqrt, float, f32, target::sqrt)
BIF_UNARY(native_rsqrt, float, f32, imf::rough_rsqrt)
BIF_UNARY(native_recip, float, f32, target::reciprocal)
BIF_BINARY(native_divide, float, f32, target::divide)

} // namespace bif
