#include "tools/verify/conform/format.h"

#include <algorithm>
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

// These two serve any format narrower than double, for which C++ need have no type.

double decode_fields(const Format& format, Bits value) {
  const int fraction_bits = format.precision - 1;
  const int field = static_cast<int>(format.magnitude(value) >> fraction_bits);
  const Bits significand =
      (value & (format.min_normal_bits() - 1)) | (field != 0 ? format.min_normal_bits() : 0);
  double magnitude = static_cast<double>(significand) *
                     power_of_two(std::max(field, 1) - format.max_exponent - fraction_bits);
  if (format.magnitude(value) >= format.infinity_bits()) {
    magnitude = format.is_nan(value) ? std::numeric_limits<double>::quiet_NaN() : infinity;
  }
  return (value & format.sign_bit()) != 0 ? -magnitude : magnitude;
}

Bits encode_fields(const Format& format, Wide value) {
  const Bits sign = std::signbit(value) ? format.sign_bit() : 0;
  const Wide magnitude = std::fabs(value);
  if (!(magnitude < power_of_two(format.max_exponent + 1))) {
    return sign | format.infinity_bits() | (std::isnan(value) ? format.quiet_bit() : 0);
  }
  // A significand that rounds up to a power of two carries into the exponent, and from there to
  // infinity.
  const int fraction_bits = format.precision - 1;
  const int least = format.min_exponent();
  const int exponent = magnitude < power_of_two(least) ? least : std::ilogb(magnitude);
  const auto significand =
      static_cast<Bits>(std::rint(magnitude * power_of_two(fraction_bits - exponent)));
  return sign | ((static_cast<Bits>(exponent - least) << fraction_bits) + significand);
}

} // namespace

double Format::decode(Bits value) const {
  switch (type) {
  case catalogue::Scalar::f32:
    return std::bit_cast<float>(static_cast<std::uint32_t>(value));
  case catalogue::Scalar::f64:
    return std::bit_cast<double>(value);
  default:
    return decode_fields(*this, value);
  }
}

Bits Format::encode(Wide value) const {
  switch (type) {
  case catalogue::Scalar::f32:
    return std::bit_cast<std::uint32_t>(static_cast<float>(value));
  case catalogue::Scalar::f64:
    return std::bit_cast<Bits>(static_cast<double>(value));
  default:
    return encode_fields(*this, value);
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
