// pow, powr, pown and rootn: |x|^y = e^(y ln |x|), then the sign.
//
// An absolute error in y ln |x| is a relative one in the result, and the product reaches 104 in
// float and 745 in double. So the logarithm and the product are in double-word arithmetic, and
// carry up to 11 more bits than the result needs. The special values of the logarithm and the
// exponential give most of those of the power.
//
// Worst float error: 2.328 ULP in pow(0x1.6090cep+0, 0x1.1531aap+8); sampled,
// modelled (intel-gpu, reciprocal=-1).
// Worst double error: 0.941 ULP in pow(0x1.4c6d9954b1fc2p+0, -0x1.531fff8a839bap+11); sampled,
// modelled (generic, exact).
#pragma once

#include "IMF/Core/flush.h"
#include "IMF/Exp/exp.h"
#include "IMF/Log/log.h"

namespace bif::imf {

/// e^(exponent(ln x)). The logarithm has one word for a coarse tier, and otherwise two.
template <Tier tier, class T>
T power(T x, auto exponent) {
  const LogArgument<tier, T> argument{x};
  if constexpr (is_coarse<tier>) {
    return exp<tier>(exponent(argument.with_specials(one_word_log<Tier::la>(argument.reduced()))));
  } else {
    TwoWord<T> logarithm = two_word_log<is_float<T> ? tier : Tier::ha>(argument.reduced());
    logarithm.hi = argument.with_specials(logarithm.hi);
    const TwoWord<T> product = exponent(logarithm);
    if constexpr (is_fine<tier>) {
      const auto [mantissa, n] = unscaled_two_word_exp(product);
      return scale_exponential(product.hi, Scaled<T>{mantissa.rounded(), n});
    } else {
      return scale_exponential(product.hi, unscaled_exp(product));
    }
  }
}

/// The result takes the sign of x if the exponent y is an odd integer.
template <class T>
T with_sign_of_power(T magnitude, T x, T y) {
  const T whole = round_magnitude(fabs(y) / 2);
  const bool is_odd = fabs(fma(whole, T{-2}, fabs(y))) == 1;
  return is_odd ? times_sign(magnitude, x) : magnitude;
}

template <class T>
T with_sign_of_power(T magnitude, T x, i32 n) {
  return times_sign(magnitude,
                    from_top_bits<T>(top_bits(x) & (static_cast<u32>(n) * sign_mask<T>)));
}

/// n exactly: in float that takes two words.
template <Tier tier, class T>
auto exactly(i32 n) {
  if constexpr (is_float<T> && !is_coarse<tier>) {
    return ordered_sum(static_cast<T>(n & ~0xff), static_cast<T>(n & 0xff));
  } else {
    return static_cast<T>(n);
  }
}

template <Tier tier, class T>
T powr(T x, T y) {
  return power<tier>(x, [y](auto logarithm) { return logarithm * y; });
}

/// pow(x, y) from powr(|x|, y).
template <Tier tier, class T>
T with_pow_specials(T magnitude, T x, T y) {
  const T result = with_sign_of_power<T>(y == 0 || fabs(x) == 1 ? 1 : magnitude, x, y);
  const bool is_fraction = round_magnitude(fabs(y)) != fabs(y);
  return is_fraction && is_below_zero<tier>(x) && is_finite(x) ? quiet_nan<T> : result;
}

template <Tier tier, class T>
T pow(T x, T y) {
  const T magnitude = powr<tier>(fabs(x), y);
  return shortcut(x > 0 && !is_nan(magnitude), magnitude,
                  [&] { return with_pow_specials<tier>(magnitude, x, y); });
}

template <Tier tier, class T>
T pown(T x, i32 n) {
  const T magnitude =
      power<tier>(fabs(x), [n](auto logarithm) { return logarithm * exactly<tier, T>(n); });
  return n == 0 ? 1 : with_sign_of_power(magnitude, x, n);
}

/// An n that a float cannot hold makes the exponent so small that its rounding does not matter.
template <Tier tier, class T>
T rootn(T x, i32 n) {
  const T magnitude = power<tier>(fabs(x), [n](auto logarithm) {
    if constexpr (is_coarse<tier>) {
      return divide<tier>(logarithm, static_cast<T>(n));
    } else {
      return quotient(logarithm, static_cast<T>(n));
    }
  });
  return n == 0 || (is_below_zero<tier>(x) && n % 2 == 0) ? quiet_nan<T>
                                                          : with_sign_of_power(magnitude, x, n);
}

/// With the instructions these are the specification's derived forms.
namespace relaxed {

inline float powr(float x, float y) {
  if constexpr (target::has.approximate_instructions) {
    return target::exp2(y * target::log2(x));
  } else {
    return imf::powr<Tier::ep>(x, y);
  }
}

/// |x|^y. With the instructions it is the driver's own sequence, in which 0^0 is NaN.
inline float power_of_magnitude(float x, float y) {
  return powr(!target::has.approximate_instructions && y == 0 ? 1 : fabs(x), y);
}

inline float pow(float x, float y) {
  // From 2^24 on, every y is even.
  return with_sign_of_power(power_of_magnitude(x, y), x,
                            static_cast<i32>(at_most(fabs(y), 0x1p24f)));
}

inline float pown(float x, i32 n) {
  return with_sign_of_power(power_of_magnitude(x, static_cast<float>(n)), x, n);
}

inline float rootn(float x, i32 n) {
  return with_sign_of_power(powr(fabs(x), target::reciprocal(static_cast<float>(n))), x, n);
}

} // namespace relaxed
} // namespace bif::imf
