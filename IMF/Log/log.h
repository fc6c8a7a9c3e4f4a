// log, log2 and log10. reduce.h takes the exponent off x and gives the natural logarithm by a
// minimax polynomial for atanh. A product changes the base.
//
// The log2 instruction is up to 8 ULP off, and near 1 its error is absolute. It serves the coarse
// tiers, and supplies the special values.
//
// Worst float error: 2.128 ULP in log10(0x1.7aee76p+1); exhaustive,
// modelled (intel-gpu, reciprocal=-1).
// Worst double error: 2.266 ULP in log10(0x1.6b2c6ddb03fb5p+1); sampled,
// modelled (intel-gpu, scatter=1).
#pragma once

#include "IMF/Core/base.h"
#include "IMF/Core/instructions.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Log/reduce.h"

namespace bif::imf {

/// `result` where x is positive and normal, and otherwise the logarithm's -infinity, infinity or
/// NaN. A subnormal counts as 0.
template <class T>
T with_log_specials(T x, T result) {
  if constexpr (target::has.approximate_instructions && is_float<T>) {
    const T rough = target::log2(x);
    if (!flush_denormals()) {
      return is_finite(rough) ? result : rough;
    }
    // The instruction may have kept a subnormal. The product makes its logarithm infinite.
    return is_positive_normal(x) ? result : rough * largest<T>;
  } else {
    const T not_positive = x < 0 ? quiet_nan<T> : -infinity<T>;
    return x < smallest_normal<T> ? not_positive : x < infinity<T> ? result : x;
  }
}

/// The steps before and after a logarithm that let it take any x.
template <Tier tier, class T>
struct LogArgument {
  T x;

  /// Whether x can be a subnormal that may not be taken for zero.
  static bool needs_lift() { return has_whole_range<tier> && !flush_denormals(); }

  [[nodiscard]] Scaled<T> lifted() const {
    return needs_lift() ? lift_subnormal(x) : Scaled<T>{x, 0};
  }

  [[nodiscard]] LogReduction<T> reduced() const {
    return needs_lift() ? reduce_any_log(x) : reduce_log(x);
  }

  [[nodiscard]] T with_specials(T result) const {
    return shortcut(is_positive_normal(x), result,
                    [&] { return with_log_specials(lifted().mantissa, result); });
  }
};

template <Base base, Tier tier, class T>
T finite_logarithm(LogReduction<T> x) {
  constexpr TwoWord<T> factor = log_of_e<base, T>;
  if constexpr (is_fine<tier>) {
    const TwoWord<T> natural = two_word_log<Tier::la>(x);
    return base == Base::e ? natural.rounded() : rounded_product(natural, factor);
  } else if constexpr (base == Base::two) {
    return fma(log1p_reduced<tier>(x.f), factor.hi, x.k);
  } else {
    return one_word_log<tier>(x) * factor.hi;
  }
}

/// ln(1 + f) to 15 bits, for the f below which the instruction has fewer.
struct NearOne {
  static constexpr float limit = 0x1p-7f;
  static float log(float f, float factor) { return f * fma(f, -factor / 2, factor); }
};

/// From the instruction.
template <Base base, Tier tier>
float coarse_logarithm(Scaled<float> lifted, float x) {
  const float lift = lifted.exponent == 0 ? -0.0f : static_cast<float>(lifted.exponent);
  const float far = (target::log2(lifted.mantissa) + lift) * log_of_two<base, float>.hi;
  // A widened argument other than 1 is never so near 1 that the instruction's error matters.
  if constexpr (stored_bits<tier> != 0) {
    return x == 1 ? 0 : far;
  }
  return fabs(x - 1) < NearOne::limit ? NearOne::log(x - 1, log_of_e<base, float>.hi) : far;
}

template <Base base, Tier tier, class T>
T logarithm(T x) {
  const LogArgument<tier, T> argument{x};
  if constexpr (takes_instructions<tier, T>) {
    return coarse_logarithm<base, tier>(argument.lifted(), x);
  } else {
    return argument.with_specials(finite_logarithm<base, tier>(argument.reduced()));
  }
}

// clang-format off
template <Tier tier, class T> T log(T x)   { return logarithm<Base::e, tier>(x); }
template <Tier tier, class T> T log2(T x)  { return logarithm<Base::two, tier>(x); }
template <Tier tier, class T> T log10(T x) { return logarithm<Base::ten, tier>(x); }
// clang-format on

/// Away from 1 the relaxed bound is still 3 ULP. Only the special values go.
namespace relaxed {

template <Base base>
float logarithm(float x) {
  float result = 0;
  if constexpr (target::has.approximate_instructions && base == Base::two) {
    // Squaring the mantissa halves the instruction's error, to 2 ULP of a result from 1 up.
    const auto [mantissa, k] = split(x, sqrt_half<float>);
    result = fma(target::log2(mantissa * mantissa), 0.5f, static_cast<float>(k));
  } else {
    result = finite_logarithm<base, Tier::la>(reduce_log(x));
  }
  return x < smallest_normal<float> ? -infinity<float> : result;
}

// clang-format off
inline float log(float x)   { return logarithm<Base::e>(x); }
inline float log2(float x)  { return logarithm<Base::two>(x); }
inline float log10(float x) { return logarithm<Base::ten>(x); }
// clang-format on

} // namespace relaxed
} // namespace bif::imf
