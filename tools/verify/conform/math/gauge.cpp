// Maxima are taken on bit patterns, which order as non-negative values do and put NaN last.
#include "tools/verify/conform/math/gauge.h"

#include "tools/verify/conform/math/vectorised.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace bif::conform::math {
namespace {

using std::bit_cast;

[[gnu::always_inline]] inline double distance(const Gauge& gauge, float got, double exact) {
  constexpr Bits inverse_ulp_of_nothing = Bits{2 * 1023 + 23} << 52;
  // A value that may lie under a power of two takes the smaller ULP.
  const Bits binade = bit_cast<Bits>(exact * (1 - 0x1p-34)) & f64.infinity_bits();
  const Bits kept = std::min(std::max(binade, bit_cast<Bits>(gauge.lowest_binade)),
                             bit_cast<Bits>(gauge.highest_binade));
  return std::fabs((got - exact) * bit_cast<double>(inverse_ulp_of_nothing - kept));
}

BIF_VECTORISED Bits differences(const Block block) {
  Bits found = 0;
  for (std::size_t i = 0; i < block.size; ++i) {
    found |= (block.got[i] ^ block.got[0]) |
             (bit_cast<Bits>(block.exact[i]) ^ bit_cast<Bits>(block.exact[0]));
  }
  return found;
}

BIF_VECTORISED Bits largest_distance(const Gauge gauge, const Block block) {
  Bits largest = 0;
  for (std::size_t i = 0; i < block.size; ++i) {
    const double error = distance(gauge, bit_cast<float>(block.got[i]), block.exact[i]);
    largest = std::max(largest, block.exact[i] == 0 ? f64.infinity_bits() : bit_cast<Bits>(error));
  }
  return largest;
}

BIF_VECTORISED std::uint32_t measure_floats(const Gauge gauge, const Block block, float* errors) {
  const std::uint32_t nan_bits = gauge.passes_signalling ? 0 : f32.quiet_bit();
  std::uint32_t largest = 0;
  for (std::size_t i = 0; i < block.size; ++i) {
    const std::uint32_t bits = block.got[i];
    const auto got = bit_cast<float>(bits);
    const auto nearest = static_cast<float>(block.exact[i]);
    const float size = std::fabs(nearest);
    const bool is_zero = block.exact[i] == 0;
    const bool matches =
        bits == bit_cast<std::uint32_t>(nearest) || (gauge.passes_other_zero && got == nearest);
    const bool excused = (matches && (is_zero || std::isinf(size))) ||
                         (std::isnan(size) && (bits & nan_bits) == nan_bits && std::isnan(got)) ||
                         (gauge.ignores_non_finite && !std::isfinite(size)) ||
                         (got == 0 && !is_zero && size < gauge.flush_limit);
    const auto error = static_cast<float>(distance(gauge, got, block.exact[i]));
    errors[i] = excused                                                  ? 0
                : std::isnan(error) || (is_zero && !gauge.measures_zero) ? INFINITY
                                                                         : error;
    largest = std::max(largest, bit_cast<std::uint32_t>(errors[i]));
  }
  return largest;
}

BIF_VECTORISED std::uint32_t compare_integers(const Block block, float* errors) {
  std::uint32_t largest = 0;
  for (std::size_t i = 0; i < block.size; ++i) {
    const double exact = block.exact[i];
    errors[i] =
        static_cast<std::int32_t>(block.got[i]) == exact || std::isnan(exact) ? 0 : INFINITY;
    largest = std::max(largest, bit_cast<std::uint32_t>(errors[i]));
  }
  return largest;
}

bool passes(const Rules& rules, Bits result, const Due& due) {
  return !rules.judge(result, due).fails();
}

/// The least values of their kinds, as the judge is asked about them.
constexpr Bits least_subnormal = 1;
constexpr Bits signalling_nan = f32.infinity_bits() + 1;
constexpr Due a_zero = {.exact = 0, .allowed = {.bound = 1}, .is_prescribed = true};

} // namespace

bool Block::is_uniform() const {
  return got[0] == got[size - 1] && differences(*this) == 0;
}

Gauge::Gauge(const Rules& rules)
    : flush_limit(static_cast<float>(rules.flush_limit({}))),
      passes_other_zero(passes(rules, f32.sign_bit(), a_zero)),
      measures_zero(passes(rules, least_subnormal, a_zero)),
      ignores_non_finite(rules.excuses_result(INFINITY) && rules.excuses_result(NAN)),
      passes_signalling(passes(rules, signalling_nan, {.exact = NAN})),
      passes_signalling_on(
          passes(rules, signalling_nan, {.exact = NAN, .has_signalling_argument = true})) {}

Gauge Gauge::for_block(const Allowance& allowed, Bits first_input) const {
  Gauge gauge = *this;
  gauge.lowest_binade = std::max(lowest_binade, allowed.least_unit * 0x1p23);
  if (allowed.kind == Allowance::Kind::absolute) {
    gauge.lowest_binade = gauge.highest_binade = 0x1p23;
  }
  gauge.passes_signalling = f32.signals(first_input) ? passes_signalling_on : passes_signalling;
  return gauge;
}

float Gauge::measure(Block block, float* errors) const {
  return bit_cast<float>(measure_floats(*this, block, errors));
}

double Gauge::bound_largest(Block block) const {
  return bit_cast<double>(std::min(largest_distance(*this, block), f64.infinity_bits()));
}

float measure_integers(Block block, float* errors) {
  return bit_cast<float>(compare_integers(block, errors));
}

} // namespace bif::conform::math
