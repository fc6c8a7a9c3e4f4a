// log, log2 and log10: the natural logarithm of reduce.h, changed to the base.
//
// A GPU's log2 instruction is up to 8 ULP off, and near 1 its error is absolute. It serves the
// coarse tiers, and supplies the special values.
#pragma once

#include "IMF/Log/reduce.h"

namespace bif::imf {

enum class Base { e, two, ten };

/// The base's logarithms of e and of 2.
template <Base base, class T>
constexpr TwoWord<T> log_of_e = base == Base::e     ? TwoWord<T>{1, 0}
                                : base == Base::two ? log2_e<T>
                                                    : log10_e<T>;
template <Base base, class T>
constexpr T log_of_two = base == Base::e     ? ln2<T>.hi
                         : base == Base::two ? 1
                                             : log10_2<T>;

/// x with no subnormal left, unless it may be taken for zero.
template <Tier tier, class T>
Scaled<T> log_argument(T x) {
  return tier == Tier::half || flush_denormals() ? Scaled<T>{x, 0} : lift_subnormal(x);
}

/// `result` where x, from log_argument(), is positive and normal; else -infinity, infinity or NaN.
template <class T>
T with_log_specials(Scaled<T> x, T result) {
  const T value = x.mantissa;
  if constexpr (target::is_gpu && is_float<T>) {
    const T rough = target::log2(value);
    if (!flush_denormals()) {
      return is_finite(rough) ? result : rough;
    }
    // The instruction may have kept a subnormal. The product makes its logarithm infinite.
    return value >= smallest_normal<T> && value < infinity<T> ? result : rough * largest<T>;
  } else {
    const T not_positive = value < 0 ? quiet_nan<T> : -infinity<T>;
    return value < smallest_normal<T> ? not_positive : value < infinity<T> ? result : value;
  }
}

template <Base base, Tier tier, class T>
T finite_logarithm(LogReduction<T> x) {
  constexpr TwoWord<T> factor = log_of_e<base, T>;
  if constexpr (tier == Tier::ha) {
    const TwoWord<T> natural = two_word_log<Tier::la>(x);
    return base == Base::e ? natural.hi : rounded_product(natural, factor);
  } else if constexpr (base == Base::two) {
    return fma(log1p_reduced<tier>(x.f), factor.hi, x.k);
  } else {
    const T natural = one_word_log<tier>(x);
    return base == Base::e || is_coarse(tier) ? natural * factor.hi
                                              : rounded_product(factor, natural);
  }
}

/// ln(1 + f) to 15 bits, for the f below which the instruction has fewer.
struct NearOne {
  static constexpr float limit = 0x1p-7f;
  static float log(float f, float factor) { return f * fma(f, -factor / 2, factor); }
};

template <Base base, Tier tier, class T>
T logarithm(T x) {
  const Scaled<T> lifted = log_argument<tier>(x);
  if constexpr (target::is_gpu && is_float<T> && is_coarse(tier)) {
    const T lift = lifted.exponent == 0 ? T{-0.0} : static_cast<T>(lifted.exponent);
    const T far = (target::log2(lifted.mantissa) + lift) * log_of_two<base, T>;
    // No half but 1 is so near 1 that the instruction's error matters.
    if constexpr (tier == Tier::half) {
      return x == 1 ? 0 : far;
    }
    return fabs(x - 1) < NearOne::limit ? NearOne::log(x - 1, log_of_e<base, T>.hi) : far;
  } else {
    return with_log_specials(lifted, finite_logarithm<base, tier>(reduce_log(lifted)));
  }
}

// clang-format off
template <Tier tier, class T> T log(T x)   { return logarithm<Base::e, tier>(x); }
template <Tier tier, class T> T log2(T x)  { return logarithm<Base::two, tier>(x); }
template <Tier tier, class T> T log10(T x) { return logarithm<Base::ten, tier>(x); }
// clang-format on

namespace relaxed {

/// Away from 1 the relaxed bound is still 3 ULP. Only the special values go.
template <Base base>
float logarithm(float x) {
  const float result = finite_logarithm<base, Tier::la>(reduce_log(x));
  return x < smallest_normal<float> ? -infinity<float> : result;
}

// clang-format off
inline float log(float x)   { return logarithm<Base::e>(x); }
inline float log2(float x)  { return logarithm<Base::two>(x); }
inline float log10(float x) { return logarithm<Base::ten>(x); }
// clang-format on

} // namespace relaxed
} // namespace bif::imf
