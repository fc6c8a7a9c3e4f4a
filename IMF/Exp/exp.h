// exp, exp2 and exp10: Cody-Waite reduction to 2^n base^r and a minimax polynomial in r, both in
// reduce.h, and then the scaling by 2^n.
//
// The exp2 instruction may use up all of a 3 ULP bound. So unless the target has `close_exp2`, it
// serves only exp2 itself and the coarse tiers.
//
// Worst float error: 3.000 ULP in exp2(0x1.7148eap-24); exhaustive, modelled (intel-gpu, exp2=-1).
// Worst double error: 2.435 ULP in exp10(0x1.6142d2ea08c55p+0); sampled, modelled (generic, exact).
#pragma once

#include "IMF/Core/clamp.h"
#include "IMF/Core/instructions.h"
#include "IMF/Core/shortcut.h"
#include "IMF/Exp/reduce.h"

namespace bif::imf {

/// base^x for any x, from a `power` that is right while the result is anywhere near the range.
template <Base base = Base::e, class T>
T scale_exponential(T x, Scaled<T> power) {
  constexpr T binade = log_of_two<base, T>.hi;
  return shortcut(fabs(x) < (bias<T> - 2) * binade, scale_in_range(power), [&] {
    const T beyond = at_least(x * largest<T>, T{0});
    return select(fabs(x) > (bias<T> + fraction_bits<T> + 2) * binade, beyond, scale(power));
  });
}

/// base^x = 2^f 2^n, with 2^f from the instruction. n is clamped so that 2^(n - 1) is normal, and f
/// is what is left of x log2(base). Rounding f costs 0.3 ULP, and 0.5 where n is clamped.
template <Base base>
struct SplitExponential {
  float mantissa;
  float half_power; ///< 2^(n - 1)

  SplitExponential(float x, bool may_be_negative) {
    constexpr float binade = log_of_two<base, float>.hi;
    constexpr TwoWord<float> rate = log2_of<base, float>;
    const float held = at_most(may_be_negative ? at_least(x, -125 * binade) : x, 128 * binade);
    const Rounded<float> n = round_product<bias<float> - 1>(held, rate.hi);
    mantissa = target::exp2(fma(x, rate.lo, fma(x, rate.hi, -n.value)));
    half_power = two_to_the<float>(n.integer - 1);
  }
};

/// 2^(x factor) from the instruction, which may flush subnormal results. Where those count, it
/// gives the square root of the result, which is normal.
template <Tier tier>
float coarse_exp2(float x, float factor) {
  if constexpr (!has_whole_range<tier>) {
    return target::exp2(x * factor);
  } else {
    const float root = target::exp2(x * (factor / 2));
    return root * root;
  }
}

/// 2^x from the instruction, subnormals included.
inline float full_range_exp2(float x) {
  BIF_ALLOW_REWRITING; // A product that fuses into the sum only makes it more exact.
  const bool is_tiny = x < -64 && !flush_denormals();
  const float lifted = target::exp2(is_tiny ? x + 64 : x);
  return is_tiny ? lifted * 0x1p-64f : lifted;
}

template <Base base, Tier tier, class T>
T exponential(T x) {
  constexpr bool is_default_float = is_medium<tier> && is_float<T>;
  if constexpr (takes_instructions<tier, T>) {
    return coarse_exp2<tier>(x, log2_of<base, T>.hi);
  } else if constexpr (is_default_float && target::has.approximate_instructions &&
                       base == Base::two) {
    return full_range_exp2(x);
  } else if constexpr (is_default_float && target::has.close_exp2) {
    const auto [mantissa, half_power] = SplitExponential<base>(x, true);
    return 2 * mantissa * half_power;
  } else {
    return scale_exponential<base>(x, unscaled_exponential<base, tier>(x));
  }
}

// clang-format off
template <Tier tier, class T> T exp(T x)   { return exponential<Base::e, tier>(x); }
template <Tier tier, class T> T exp2(T x)  { return exponential<Base::two, tier>(x); }
template <Tier tier, class T> T exp10(T x) { return exponential<Base::ten, tier>(x); }
// clang-format on

namespace relaxed {

/// Rounding x log2(e) costs under 1.3 |x| ULP. Below |x| = 1/2 the bound leaves no room for that,
/// so there the instruction gives only the slope (e^x - 1) / x, and x shrinks its error.
inline float exp(float x) {
  if constexpr (target::has.approximate_instructions) {
    const bool is_near = fabs(x) < 0.5f;
    const float near_rate = fma(x, exp_slope_bend<float>(x * x), log2_e<float>.hi / 2);
    const float power = target::exp2(x * (is_near ? near_rate : log2_e<float>.hi));
    return is_near ? fma(x, power, 1.0f) : power;
  } else {
    return imf::exp<Tier::la>(x);
  }
}

inline float exp2(float x) {
  if constexpr (target::has.approximate_instructions) {
    return target::exp2(x);
  } else {
    return imf::exp2<Tier::la>(x);
  }
}

inline float exp10(float x) {
  return imf::exp10<relaxed_tier>(x);
}

} // namespace relaxed
} // namespace bif::imf
