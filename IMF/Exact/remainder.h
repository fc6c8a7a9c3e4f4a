// fmod, remainder and remquo, by long division in floating point. The results are exact.
//
// Each step guesses a digit from the reciprocal and subtracts its multiple with one fma. A guess
// within 1 of the true digit leaves less than the divisor, and a whole multiple of the divisor's
// ULP, so the fma is exact. Digits may be negative; the end puts the sign right. A quotient below
// 2^19 (2^48 in double) takes one step.
#pragma once

#include "IMF/Core/divide.h"
#include "IMF/Core/round.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Exact/exponent.h"

namespace bif::imf {

/// |x| = (quotient divisor + rest) 2^exponent, where |y| = divisor 2^exponent.
template <class T>
struct Division {
  T rest;
  T divisor;
  i32 exponent = 0;
  u32 quotient = 0; ///< Only its low 31 bits are right.

  /// The digit must be at most 2^(fraction_bits - 3). The reciprocal's 2.5 ULP then put it off by
  /// at most 5/16, and rounding by 1/2.
  void subtract_digit(T inverse) {
    const Rounded<T> digit = round_product(rest, inverse);
    rest = fma(-digit.value, divisor, rest);
    quotient += static_cast<u32>(digit.integer);
  }

  void make_rest_positive() {
    quotient -= rest < 0 ? 1 : 0;
    rest = rest < 0 ? rest + divisor : rest;
  }

  /// From a rest in [0, divisor) to the nearest quotient, ties to even. Positive numbers are in
  /// the order of their bits, to which an odd quotient adds the 1 that breaks a tie.
  void round_quotient() {
    using Signed = __make_signed(Bits<T>);
    const bool goes_up = static_cast<Signed>(to_bits(rest + rest) + quotient % 2) >
                         static_cast<Signed>(to_bits(divisor));
    quotient += goes_up ? 1 : 0;
    rest = goes_up ? rest - divisor : rest;
  }
};

/// In the narrow range quotients are below 2^40, which is two digits, and need no scaling. The rest
/// is NaN if there is no remainder.
inline Division<float> divide_in_narrow_range(float x, float y) {
  constexpr float radix = 0x1p20f;
  const float divisor = y > radix ? radix : y; // An infinity would turn the digit 0 into NaN.
  const float inverse = reciprocal(divisor);
  Division<float> division{x, divisor * radix};
  division.subtract_digit(inverse * (1 / radix));
  division = {division.rest, divisor};
  division.subtract_digit(inverse);
  division.make_rest_positive();
  return division;
}

template <class T>
Division<T> divide_mantissas(Scaled<T> x, Scaled<T> y) {
  constexpr i32 digit_bits = fraction_bits<T> - 4;
  const T inverse = reciprocal(y.mantissa);
  Division<T> division{x.mantissa, y.mantissa, y.exponent};
  i32 bits_left = max(x.exponent - y.exponent, 0);
  do {
    const i32 bits = min(bits_left, digit_bits);
    bits_left -= bits;
    division.rest *= two_to_the<T>(bits);
    division.quotient <<= min(bits, 31);
    division.subtract_digit(inverse);
  } while (bits_left != 0);
  division.make_rest_positive();
  return division;
}

/// |x| / |y| with the quotient rounded down. The rest is NaN if there is no remainder.
template <Tier tier, class T>
Division<T> long_division(T x, T y) {
  x = fabs(x);
  y = fabs(y);
  if constexpr (has_narrow_range<tier>) {
    return divide_in_narrow_range(x, y);
  } else {
    const Division<T> division = divide_mantissas(take_apart<tier>(x), take_apart<tier>(y));
    const T rest = x < infinity<T> && y > 0 ? division.rest : quiet_nan<T>;
    const bool is_short = x < y;
    return {select(is_short, x, rest), select(is_short, y, division.divisor),
            select(is_short, 0, division.exponent), select(is_short, 0U, division.quotient)};
  }
}

/// One digit with no scaling, for x and y that are_close().
///
/// The digit for an x just under y / 2 must be 0, or the subtraction would round. So the inverse is
/// a little small, which with the short quotient puts a digit off by only 1/8 more.
template <class T>
Division<T> short_division(T x, T y) {
  Division<T> division{x, y};
  division.subtract_digit(divide(1 - 8 * epsilon<T>, y));
  division.make_rest_positive();
  return division;
}

template <class T>
bool are_close(T x, T y) {
  return is_between(y, T{0x1p-100}, T{0x1p100}) && x < y * two_to_the<T>(fraction_bits<T> - 6);
}

/// The division with its rest in the scale of x. Before that scaling, `round` may change the
/// quotient from the one rounded down.
template <Tier tier, class T>
Division<T> divide_and(T x, T y, auto round) {
  const auto finished = [&](Division<T> division, bool is_scaled) {
    round(division);
    division.rest = is_scaled ? scale(division.rest, division.exponent) : division.rest;
    return division;
  };
  return shortcut(are_close(fabs(x), fabs(y)), finished(short_division(fabs(x), fabs(y)), false),
                  [&] { return finished(long_division<tier>(x, y), !has_narrow_range<tier>); });
}

template <Tier tier, class T>
T fmod(T x, T y) {
  return times_sign(divide_and<tier>(x, y, [](Division<T>&) {}).rest, x);
}

template <class T>
struct RemainderAndQuotient {
  T remainder;
  i32 quotient; ///< Its low seven bits, and its sign.
};

template <Tier tier, class T>
RemainderAndQuotient<T> remquo(T x, T y) {
  const Division<T> division = divide_and<tier>(x, y, [](Division<T>& d) { d.round_quotient(); });
  const auto low_bits = static_cast<i32>(is_nan(division.rest) ? 0 : division.quotient % 128);
  return {times_sign(division.rest, x), sign_bit(x) != sign_bit(y) ? -low_bits : low_bits};
}

template <Tier tier, class T>
T remainder(T x, T y) {
  return remquo<tier>(x, y).remainder;
}

} // namespace bif::imf
