#include "tools/verify/conform/calls/formulas.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace bif::conform::calls {
namespace {

using O = const Operands&;

constexpr Expectation undefined = {.is_defined = false};

/// An absolute bound. No unit is finer than what a product loses when it underflows.
Expectation within(O o, Wide value, Wide unit) {
  const Wide finest = o.may_flush ? o.format.min_normal() : o.format.ulp(0);
  return {.value = value, .unit = std::max(unit, finest), .has_either_zero = true};
}

Expectation fclamp(O o) {
  const Expectation held = {std::fmin(std::fmax(o[0], o[1]), o[2]), 0, true, true};
  return o[1] > o[2] ? undefined : held;
}

Expectation extreme(O o, Wide value) {
  const Expectation chosen = {.value = value, .has_either_zero = o[0] == o[1]};
  return std::isfinite(o[0]) && std::isfinite(o[1]) ? chosen : undefined;
}

Expectation sign(O o) {
  return {std::isnan(o[0]) ? 0 : o[0] == 0 ? o[0] : std::copysign(Wide{1}, o[0])};
}

Expectation mix(O o) {
  const Wide span = o[1] - o[0];
  const bool is_defined = o[2] >= 0 && o[2] <= 1 && std::fabs(span) <= o.format.max();
  if (!is_defined) {
    return undefined;
  }
  return within(o, o[0] + span * o[2], o.format.ulp(std::max(std::fabs(o[0]), std::fabs(o[1]))));
}

Expectation smoothstep(O o) {
  if (o[0] >= o[1] || !std::isfinite(o[1] - o[0]) || std::isnan(o[2])) {
    return undefined;
  }
  const Wide t = std::clamp<Wide>((o[2] - o[0]) / (o[1] - o[0]), 0, 1);
  return within(o, t * t * (3 - 2 * t), o.format.ulp(1));
}

/// The specification's unit for dot and cross: the largest operand squared, times epsilon.
Wide product_unit(O o) {
  Wide largest = 0;
  for (std::size_t i = 0; i < o.vectors[0].size(); ++i) {
    largest = std::max({largest, std::fabs(o.vectors[0][i]), std::fabs(o.vectors[1][i])});
  }
  return largest * largest * o.format.ulp(2);
}

/// Products, unlike lengths, may overflow on the way.
Expectation sum_of(O o, std::span<const Wide> products) {
  Wide sum = 0;
  Wide magnitudes = 0;
  for (const Wide product : products) {
    sum += product;
    magnitudes += std::fabs(product);
  }
  return magnitudes > o.format.max() ? undefined : within(o, sum, product_unit(o));
}

Expectation dot(O o) {
  std::array<Wide, 16> products = {};
  std::ranges::transform(o.vectors[0], o.vectors[1], products.begin(), std::multiplies());
  return sum_of(o, products);
}

Expectation cross(O o) {
  const auto& [x, y, unused] = o.vectors;
  const std::size_t j = (o.lane + 1) % 3;
  const std::size_t k = (o.lane + 2) % 3;
  return o.lane == 3 ? Expectation{.has_either_zero = true}
                     : sum_of(o, std::array{x[j] * y[k], -x[k] * y[j]});
}

/// Of the only argument, or of the difference of two, which a device that flushes may flush.
Wide sum_of_squares(O o) {
  Wide sum = 0;
  for (std::size_t i = 0; i < o.vectors[0].size(); ++i) {
    const Wide lane = o.vectors[0][i] - (o.vectors[1].empty() ? 0 : o.vectors[1][i]);
    const bool is_flushed = o.is_lenient && o.may_flush && std::fabs(lane) < o.format.min_normal();
    sum += is_flushed ? 0 : lane * lane;
  }
  return sum;
}

Expectation length(O o) {
  return {std::sqrt(sum_of_squares(o))};
}

Expectation normalize(O o) {
  const Wide sum = sum_of_squares(o);
  if (std::isinf(sum)) {
    const auto infinities =
        std::ranges::count_if(o.vectors[0], [](Wide x) { return std::isinf(x); });
    const Wide lane = std::isinf(o[0]) ? std::copysign(Wide{1}, o[0]) : 0 * o[0];
    return {lane / std::sqrt(static_cast<Wide>(infinities))};
  }
  return {sum == 0 ? o[0] : o[0] / std::sqrt(sum)};
}

/// Whether the fast functions' plain sum of squares is sure to keep the 11 bits that they need.
bool is_safe_sum(O o, Wide sum) {
  const Wide least = o.format.min_normal() * (o.may_flush ? 0x1p14 : 1);
  return sum == 0 || (sum >= least && sum <= o.format.max() * (1 - 0x1p-20));
}

Expectation fast_length(O o) {
  return is_safe_sum(o, sum_of_squares(o)) ? length(o) : undefined;
}

Expectation fast_normalize(O o) {
  const Wide sum = sum_of_squares(o);
  if (sum < o.format.min_normal() * (1 + 0x1p-20) && !o.may_flush) {
    return o.is_lenient ? Expectation{o[0]} : normalize(o);
  }
  if (o.is_lenient && o.may_flush && o[0] * o[0] < o.format.min_normal()) {
    return {.has_either_zero = true};
  }
  return is_safe_sum(o, sum) ? normalize(o) : undefined;
}

} // namespace

const Formula& formula_for(std::string_view name) {
  static const std::map<std::string_view, Formula> formulas = {
      {"fclamp", {fclamp}},
      {"fmax_common", {[](O o) { return extreme(o, std::max(o[0], o[1])); }}},
      {"fmin_common", {[](O o) { return extreme(o, std::min(o[0], o[1])); }}},
      {"step", {[](O o) { return Expectation{o[1] < o[0] ? 0.0L : 1.0L}; }}},
      {"sign", {sign}},
      {"mix", {mix, "ULP of the larger end"}},
      {"smoothstep", {smoothstep, "ULP of 1"}},
      {"dot", {dot, "max^2 epsilon"}},
      {"cross", {cross, "max^2 epsilon"}},
      {"length", {length}},
      {"distance", {length}},
      {"normalize", {normalize}},
      {"fast_length", {fast_length}},
      {"fast_distance", {fast_length}},
      {"fast_normalize", {fast_normalize}}};
  const auto found = formulas.find(name);
  if (found == formulas.end()) {
    throw Error("{} has no reference", name);
  }
  return found->second;
}

} // namespace bif::conform::calls
