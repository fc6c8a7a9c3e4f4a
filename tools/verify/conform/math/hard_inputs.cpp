// Random inputs of the kinds that break each shape of function.
#include "tools/verify/conform/math/inputs.h"
#include "tools/verify/conform/math/landmarks.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numbers>

namespace bif::conform::math {
namespace {

Bits integer_bits(Wide value) {
  const Wide bounded = std::isnan(value) ? 0 : std::clamp<Wide>(value, INT_MIN, INT_MAX);
  return static_cast<std::uint32_t>(std::llround(bounded));
}

} // namespace

/// A result's log2: in the last stretch before overflow, among the subnormals, or anywhere.
Wide Inputs::edge_exponent() {
  const int top = format_.max_exponent + 1;
  const int bottom = format_.min_exponent() - format_.precision;
  switch (random_.integer(0, 3)) {
  case 0:
    return top - std::ldexp(random_.uniform(-0.25, 1), -static_cast<int>(random_.integer(0, 16)));
  case 1:
    return random_.uniform(bottom - 1, format_.min_exponent() + 1);
  default:
    return random_.uniform(bottom, top);
  }
}

Input Inputs::hard_input() {
  const auto near_multiple = [&](Wide period) {
    const std::int64_t reach = std::int64_t{1} << random_.integer(1, format_.precision);
    const Bits multiple =
        format_.encode(period * static_cast<Wide>(random_.integer(-reach, reach)));
    return random_.coin() ? near(multiple) : step(format_, multiple, random_.integer(-1, 1));
  };
  switch (subject_.reference().shape) {
  case Shape::oscillating:
    return {near_multiple(std::numbers::pi_v<Wide> / 4)};
  case Shape::stepped:
    return {near_multiple(0.5)};
  case Shape::power:
    return hard_power();
  case Shape::quotient:
    return random_.coin() ? hard_quotient() : hard_pair();
  case Shape::product_sum:
    return hard_product_sum();
  case Shape::scaling: {
    const Bits x = any_value();
    return {x, integer_bits(edge_exponent() - std::logb(format_.decode(x)))};
  }
  case Shape::ordered:
    return hard_order();
  case Shape::smooth:
    break;
  }
  if (subject_.inputs.size() == 2 && subject_.is_floating(1)) {
    return hard_pair();
  }
  Input input = any_input();
  input[0] = random_.coin() ? near(pick(landmarks_)) : in_binade(std::lround(edge_exponent()));
  return input;
}

/// Two values of like size, often at an end of the range.
Input Inputs::hard_pair() {
  const std::int64_t exponent = std::lround(edge_exponent() - 0.5);
  const std::int64_t gap = random_.coin() ? 1 : format_.precision + 2;
  const Bits x = in_binade(exponent);
  return {x, random_.integer(0, 3) == 0 ? with_random_sign(near(x))
                                        : in_binade(exponent + random_.integer(-gap, gap))};
}

/// The exponent is chosen to put the result in range, so it is huge where x is near 1.
Input Inputs::hard_power() {
  const Bits x = format_.magnitude(random_.coin() ? near(format_.encode(1)) : any_value());
  const Wide y = edge_exponent() / std::log2(static_cast<Wide>(format_.decode(x)));
  if (!subject_.is_floating(1)) {
    return {with_random_sign(x), integer_bits(y)};
  }
  if (random_.integer(0, 3) == 0) {
    return {with_random_sign(x), format_.encode(std::rint(y))};
  }
  return {x, format_.encode(y)};
}

/// x is a step or less from a multiple of y / 2, or the quotient is as large as can be.
Input Inputs::hard_quotient() {
  if (random_.integer(0, 3) == 0) {
    return {in_binade(format_.max_exponent - random_.integer(0, 8)),
            in_binade(format_.min_exponent() - random_.integer(-4, format_.precision - 1))};
  }
  const Bits y = in_binade(std::lround(edge_exponent())) &
                 ~Bits{0} << random_.integer(0, format_.precision - 2);
  const std::int64_t reach = std::int64_t{1} << random_.integer(1, format_.precision + 1);
  const Wide x = format_.decode(y) * static_cast<Wide>(random_.integer(-reach, reach)) / 2;
  return {step(format_, format_.encode(x), random_.integer(-1, 1)), y};
}

/// The sum cancels, z only breaks a tie in the product, or the product is at an end of the range.
Input Inputs::hard_product_sum() {
  const auto shortened = [&](Bits value) {
    return random_.coin() ? value : value & ~Bits{0} << (format_.precision / 2 - 1);
  };
  const std::int64_t exponent = std::lround(edge_exponent());
  const std::int64_t share = exponent / 2 + random_.integer(-4, 4);
  const Bits x = shortened(in_binade(share));
  const Bits y = shortened(in_binade(exponent - share));
  const Bits product = format_.encode(static_cast<Wide>(format_.decode(x)) * -format_.decode(y));
  return {x, y,
          random_.coin() ? step(format_, product, random_.integer(-2, 2))
                         : in_binade(exponent + random_.integer(-3L * format_.precision, 2))};
}

/// x is near the order, where the function turns from growing to oscillating.
Input Inputs::hard_order() {
  const std::int64_t bits = random_.integer(0, 63) == 0 ? random_.integer(9, 14) : 7;
  const auto order = static_cast<Wide>(random_.integer(2, std::int64_t{1} << bits));
  return {integer_bits(order), format_.encode(order * std::exp2(random_.uniform(-1.5, 1.5)))};
}

} // namespace bif::conform::math
