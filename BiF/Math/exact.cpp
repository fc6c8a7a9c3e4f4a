// The math functions whose results are exact or correctly rounded, and sqrt.

#include "BiF/define.h"
#include "BiF/define_direct.h"
#include "IMF/Exact/correctly_rounded.h"
#include "IMF/Exact/integral.h"
#include "IMF/Exact/order.h"
#include "IMF/Exact/remainder.h"

namespace bif {
namespace {

/// The host computes a half fma in float, and so rounds it twice, whichever target it models.
#ifdef BIF_MODEL_HEADER
constexpr bool has_half_fma = false;
#else
constexpr bool has_half_fma = target::has.half_fma;
#endif

template <class T>
T fused_multiply_add(T x, T y, T z) {
  if constexpr (__is_same(T, half) && !has_half_fma) {
    return imf::fma_through_float(x, y, z);
  } else {
    return fma(x, y, z);
  }
}

template <class T>
T nan_with_code(imf::Bits<T> code) {
  return imf::from_bits<T>(imf::to_bits(imf::quiet_nan<T>) | (code & ~imf::sign_of_bits<T>));
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

#define BIF_INTEGER_RESULT(name, T, t, kernel)                                                     \
  BIF_EXPORT i32 SPIRV_OCL_BUILTIN(name, _##t, )(T x) {                                            \
    return kernel(widen(x));                                                                       \
  }

#define BIF_REMQUO(name, T, t, kernel)                                                             \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t##_##t##_p0i32, )(T x, T y, i32 * out) {                \
    const auto [remainder, quotient] = kernel(widen(x), widen(y));                                 \
    *out = quotient;                                                                               \
    return static_cast<T>(remainder);                                                              \
  }

// NOLINTEND(bugprone-macro-parentheses)

BIF_FLOATING(BIF_UNARY, ceil, imf::round_up)
BIF_FLOATING(BIF_UNARY, floor, imf::round_down)
BIF_FLOATING(BIF_UNARY, rint, imf::round_to_even)
BIF_FLOATING(BIF_UNARY, round, imf::round_ties_away)
BIF_FLOATING(BIF_UNARY, trunc, imf::round_toward_zero)
BIF_FLOATING(BIF_TWO_RESULTS, modf, imf::modf)
BIF_PRECISE(BIF_TWO_RESULTS, fract)

BIF_FLOATING(BIF_DIRECT_1, fabs, fabs)
BIF_FLOATING(BIF_DIRECT_2, copysign, copysign)
BIF_FLOATING(BIF_DIRECT_2, fdim, imf::fdim)
BIF_FLOATING(BIF_DIRECT_2, fmax, imf::maximum)
BIF_FLOATING(BIF_DIRECT_2, fmin, imf::minimum)
BIF_FLOATING(BIF_DIRECT_2, maxmag, imf::maxmag)
BIF_FLOATING(BIF_DIRECT_2, minmag, imf::minmag)
BIF_FLOATING(BIF_DIRECT_2, nextafter, imf::nextafter)

BIF_PRECISE(BIF_INTEGER_SECOND, frexp)
BIF_PRECISE(BIF_INTEGER_RESULT, ilogb)
BIF_PRECISE(BIF_UNARY, logb)
BIF_PRECISE(BIF_WITH_INTEGER, ldexp)

BIF_PRECISE(BIF_BINARY, fmod)
BIF_PRECISE(BIF_BINARY, remainder)
BIF_PRECISE(BIF_REMQUO, remquo)

BIF_FLOATING(BIF_DIRECT_3, fma, fused_multiply_add)
BIF_FLOATING(BIF_DIRECT_3, mad, fused_multiply_add)

BIF_DIRECT_1(nan, u16, i16, nan_with_code<half>)
BIF_DIRECT_1(nan, u32, i32, nan_with_code<float>)
BIF_DIRECT_1(nan, u64, i64, nan_with_code<double>)

BIF_UNARY(sqrt, half, f16, target::sqrt)
BIF_UNARY(sqrt, float, f32, target::sqrt)
BIF_UNARY(sqrt, double, f64, __builtin_sqrt)

// Float has over twice the bits of half, so rounding its root or quotient again is harmless.
BIF_UNARY(sqrt_cr, half, f16, imf::correctly_rounded_sqrt)
BIF_UNARY(sqrt_cr, float, f32, imf::correctly_rounded_sqrt)
BIF_BINARY(divide_cr, half, f16, imf::correctly_rounded_divide<imf::default_tier<half>>)
BIF_BINARY(divide_cr, float, f32, imf::correctly_rounded_divide<imf::default_tier<float>>)

} // namespace bif
