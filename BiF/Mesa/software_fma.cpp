// Float fma in integer arithmetic, for Mesa's drivers that have no fused multiply-add.
//
// The exact product and the addend are lined up in 64-bit words. The smaller one is shifted right,
// and whatever it loses is remembered in its lowest bit. Bits are lost only when the terms are too
// far apart to cancel, so that bit stays far below the place at which the sum is rounded.

#include "Headers/spirv.h"

namespace bif {
namespace {

constexpr u32 sign_bit = 0x80000000;
constexpr u32 infinity = 0x7f800000;
constexpr int fraction_bits = 23;
/// The exponent of the smallest subnormal.
constexpr int least_exponent = -149;

/// The number significand * 2^exponent.
struct Term {
  u64 significand;
  int exponent;
  u32 sign;
};

u32 magnitude(float x) {
  return __builtin_bit_cast(u32, x) & ~sign_bit;
}

/// For finite x other than 0, with the leading one in bit 23.
Term unpack(float x) {
  const u32 field = magnitude(x) >> fraction_bits;
  const int scale = field == 0 ? 0 : static_cast<int>(field) - 1;
  const u32 significand = magnitude(x) - (static_cast<u32>(scale) << fraction_bits);
  const int shift = __builtin_clz(significand) - 8;
  return {significand << shift, least_exponent + scale - shift,
          __builtin_bit_cast(u32, x) & sign_bit};
}

u64 shift_right_sticky(u64 x, int count) {
  count = __builtin_elementwise_min(count, 63);
  const u64 kept = x >> count;
  return kept | (kept << count != x ? 1 : 0);
}

/// Both significands have their leading one in bit 60 or 61.
Term add(Term x, Term y) {
  const int exponent = __builtin_elementwise_max(x.exponent, y.exponent);
  const u64 a = shift_right_sticky(x.significand, exponent - x.exponent);
  const u64 b = shift_right_sticky(y.significand, exponent - y.exponent);
  if (x.sign == y.sign) {
    return {a + b, exponent, x.sign};
  }
  return a > b ? Term{a - b, exponent, x.sign} : Term{b - a, exponent, y.sign};
}

/// To nearest, ties to even, for a significand other than 0.
float pack(Term x) {
  const int shift = __builtin_clzll(x.significand);
  const int last_place = x.exponent - shift + (63 - fraction_bits);
  const int scale = __builtin_elementwise_max(last_place - least_exponent, 0);
  // Two bits are kept below the last place: a half, and whether anything follows it.
  const auto quarters = static_cast<u32>(shift_right_sticky(
      x.significand << shift, scale + least_exponent - (x.exponent - shift) - 2));
  const u32 rounded = (quarters + 1 + (quarters >> 2 & 1)) >> 2;
  // The leading one, and any carry out of the rounding, add themselves to the exponent field.
  const u32 bits = scale > 253 ? infinity : (static_cast<u32>(scale) << fraction_bits) + rounded;
  return __builtin_bit_cast(float, bits | x.sign);
}

bool is_zero_or_not_finite(float x) {
  return magnitude(x) - 1 >= infinity - 1;
}

} // namespace

extern "C" float __bif_software_fma(float x, float y, float z) {
  if (is_zero_or_not_finite(x) || is_zero_or_not_finite(y)) {
    return x * y + z; // The product is exact.
  }
  if (is_zero_or_not_finite(z)) {
    return magnitude(z) == 0 ? x * y : z;
  }
  const Term a = unpack(x);
  const Term b = unpack(y);
  const Term c = unpack(z);
  const Term product = {a.significand * b.significand << 14, a.exponent + b.exponent - 14,
                        a.sign ^ b.sign};
  const Term sum = add(product, {c.significand << 37, c.exponent - 37, c.sign});
  return sum.significand == 0 ? 0.0F : pack(sum);
}

} // namespace bif
