#include "tools/verify/conform/format.h"

#include <bit>
#include <cmath>
#include <limits>

namespace bif::conform {

static_assert(std::numeric_limits<Wide>::digits >= 64, "references need an extended long double");

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<Bits>(exponent + 1023) << 52);
}

double decode_half(Bits value) {
  const int field = static_cast<int>(f16.magnitude(value) >> 10);
  const auto fraction = static_cast<double>(value & 0x3ff);
  double magnitude = fraction * 0x1p-24;
  if (field == 31) {
    magnitude = fraction == 0 ? infinity : std::numeric_limits<double>::quiet_NaN();
  } else if (field != 0) {
    magnitude = (1024 + fraction) * power_of_two(field - 25);
  }
  return (value & f16.sign_bit()) != 0 ? -magnitude : magnitude;
}

Bits encode_half(Wide value) {
  const Bits sign = std::signbit(value) ? f16.sign_bit() : 0;
  const Wide magnitude = std::fabs(value);
  if (!(magnitude < 0x1p16)) {
    return sign | f16.infinity_bits() | (std::isnan(value) ? f16.quiet_bit() : 0);
  }
  // A significand that rounds up to 2^11 carries into the exponent, and from there to infinity.
  const int exponent = magnitude < 0x1p-14 ? -14 : std::ilogb(magnitude);
  const auto significand = static_cast<Bits>(std::rint(magnitude * power_of_two(10 - exponent)));
  return sign | ((static_cast<Bits>(exponent + 14) << 10) + significand);
}

} // namespace

double Format::decode(Bits value) const {
  switch (bits) {
  case 16:
    return decode_half(value);
  case 32:
    return std::bit_cast<float>(static_cast<std::uint32_t>(value));
  default:
    return std::bit_cast<double>(value);
  }
}

Bits Format::encode(Wide value) const {
  switch (bits) {
  case 16:
    return encode_half(value);
  case 32:
    return std::bit_cast<std::uint32_t>(static_cast<float>(value));
  default:
    return std::bit_cast<Bits>(static_cast<double>(value));
  }
}

Wide Format::ulp(Wide value) const {
  const Wide magnitude = std::fabs(value);
  int exponent = max_exponent;
  if (magnitude <= min_normal()) {
    exponent = min_exponent();
  } else if (magnitude <= max()) {
    // The double below or at the magnitude's binade; the comparison undoes a rounding upwards.
    exponent = static_cast<int>(std::bit_cast<Bits>(static_cast<double>(magnitude)) >> 52) - 1023;
    exponent -= magnitude <= power_of_two(exponent) ? 1 : 0;
  }
  return static_cast<Wide>(power_of_two(exponent)) * power_of_two(1 - precision);
}

double Format::ulp_error(Wide got, Wide exact) const {
  if (std::isnan(got) || std::isnan(exact)) {
    return std::isnan(got) && std::isnan(exact) ? 0 : infinity;
  }
  if (std::isinf(exact)) {
    return got == exact ? 0 : infinity;
  }
  if (std::isinf(got)) {
    if (got == round(exact)) {
      return 0;
    }
    got = std::copysign(Wide{2} * power_of_two(max_exponent), got);
  }
  return static_cast<double>(std::fabs(got - exact) / ulp(exact));
}

} // namespace bif::conform
