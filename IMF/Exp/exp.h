// exp, exp2 and exp10. Each brings its argument to 2^n e^r in its own base; see reduce.h.
//
// Saturating the argument makes scale() overflow and underflow as it should, so there are no
// special values to patch. A GPU's exp2 instruction uses up all of a 3 ULP bound: it serves exp2
// itself and the coarse tiers.
#pragma once

#include "IMF/Exp/reduce.h"

namespace bif::imf {

template <Tier tier, class T>
constexpr bool uses_exp2_instruction = target::is_gpu && is_float<T> && is_coarse(tier);

/// 2^(x factor) from the instruction. Squaring reaches the subnormals, which it may flush.
template <Tier tier>
float coarse_exp2(float x, float factor) {
  if constexpr (tier == Tier::half) {
    return target::exp2(x * factor);
  } else {
    const float root = target::exp2(x * (factor / 2));
    return root * root;
  }
}

template <Tier tier, class T>
T exp(T x) {
  if constexpr (uses_exp2_instruction<tier, T>) {
    return coarse_exp2<tier>(x, log2_e<T>.hi);
  } else {
    return scale(unscaled_exp<tier>(saturate(x, exp_limit<T>)));
  }
}

template <Tier tier, class T>
T exp2(T x) {
  if constexpr (uses_exp2_instruction<tier, T>) {
    return coarse_exp2<tier>(x, 1);
  } else if constexpr (target::is_gpu && is_float<T> && tier == Tier::la) {
#pragma clang fp contract(fast) // A product that fuses into the sum only makes it more exact.
    const bool is_tiny = x < -64 && !flush_denormals();
    const T lifted = target::exp2(is_tiny ? x + 64 : x);
    return is_tiny ? lifted * 0x1p-64f : lifted;
  } else {
    x = saturate(x, exp2_limit<T>);
    const Rounded<T> n = round_product<scale_offset<T>>(x, T{1});
    const T fraction = x - n.value;
    const T r = tier == Tier::ha ? rounded_product(ln2<T>, fraction) : fraction * ln2<T>.hi;
    return scale(exp_reduced<tier>(r), n.integer);
  }
}

template <Tier tier, class T>
T exp10(T x) {
  if constexpr (uses_exp2_instruction<tier, T>) {
    return coarse_exp2<tier>(x, log2_10<T>);
  } else {
    x = saturate(x, exp2_limit<T> * log10_2<T>);
    if constexpr (is_coarse(tier)) {
      return scale(unscaled_exp<tier>(x * ln10<T>.hi));
    } else {
      return scale(unscaled_exp<tier>(ln10<T> * x));
    }
  }
}

namespace relaxed {

/// Rounding x log2(e) costs under 1.3 |x| ULP. Below |x| = 1/2 the bound leaves no room for that.
inline float exp(float x) {
  if constexpr (target::is_gpu) {
    const float near_one = horner(x, 1.0f, 1.0f, relaxed_exp_tail<float>(x));
    const float far = target::exp2(x * log2_e<float>.hi);
    return fabs(x) < 0.5f ? near_one : far;
  } else {
    return imf::exp<Tier::la>(x);
  }
}

inline float exp2(float x) {
  if constexpr (target::is_gpu) {
    return target::exp2(x);
  } else {
    return imf::exp2<Tier::la>(x);
  }
}

inline float exp10(float x) {
  if constexpr (target::is_gpu) {
    return target::exp2(x * log2_10<float>);
  } else {
    return imf::exp10<Tier::ep>(x);
  }
}

} // namespace relaxed
} // namespace bif::imf
