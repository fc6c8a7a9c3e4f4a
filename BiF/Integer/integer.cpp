#include "BiF/Integer/integer.h"

#include "BiF/define_direct.h"

namespace bif {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

#define BIF_BOTH_SIGNS(SHAPE, name, kernel)                                                        \
  BIF_SIGNED(SHAPE, s_##name, kernel)                                                              \
  BIF_UNSIGNED(SHAPE, u_##name, kernel)

#define BIF_UPSAMPLE(name, T, t)                                                                   \
  BIF_EXPORT auto SPIRV_OCL_BUILTIN(name, _##t##_##t, )(T high, integer::Unsigned<T> low) {        \
    return integer::upsample(high, low);                                                           \
  }

// NOLINTEND(bugprone-macro-parentheses)

BIF_BOTH_SIGNS(BIF_DIRECT_1, abs, integer::abs)
BIF_BOTH_SIGNS(BIF_DIRECT_2, abs_diff, integer::abs_diff)
BIF_BOTH_SIGNS(BIF_DIRECT_2, add_sat, integer::add_sat)
BIF_BOTH_SIGNS(BIF_DIRECT_2, sub_sat, integer::sub_sat)
BIF_BOTH_SIGNS(BIF_DIRECT_2, hadd, integer::hadd)
BIF_BOTH_SIGNS(BIF_DIRECT_2, rhadd, integer::rhadd)
BIF_BOTH_SIGNS(BIF_DIRECT_2, max, imf::max)
BIF_BOTH_SIGNS(BIF_DIRECT_2, min, imf::min)
BIF_BOTH_SIGNS(BIF_DIRECT_3, clamp, imf::clamp)
BIF_BOTH_SIGNS(BIF_DIRECT_2, mul_hi, integer::mul_hi)
BIF_BOTH_SIGNS(BIF_DIRECT_3, mad_hi, integer::mad_hi)
BIF_BOTH_SIGNS(BIF_DIRECT_3, mad_sat, integer::mad_sat)

BIF_DIRECT_2(s_mul24, i32, i32, integer::mul24)
BIF_DIRECT_2(u_mul24, u32, i32, integer::mul24)
BIF_DIRECT_3(s_mad24, i32, i32, integer::mad24)
BIF_DIRECT_3(u_mad24, u32, i32, integer::mad24)

BIF_UPSAMPLE(s_upsample, i8, i8)
BIF_UPSAMPLE(s_upsample, i16, i16)
BIF_UPSAMPLE(s_upsample, i32, i32)
BIF_UPSAMPLE(u_upsample, u8, i8)
BIF_UPSAMPLE(u_upsample, u16, i16)
BIF_UPSAMPLE(u_upsample, u32, i32)

BIF_SIGNED(BIF_DIRECT_1, clz, integer::clz)
BIF_SIGNED(BIF_DIRECT_1, ctz, integer::ctz)
BIF_SIGNED(BIF_DIRECT_1, popcount, integer::popcount)
BIF_SIGNED(BIF_DIRECT_2, rotate, integer::rotate)

} // namespace bif
