// The floating-point formats, handled through their bit patterns.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <cstdint>

namespace bif::conform {

/// Holds every value of every format, and a reference with 11 bits more than double has.
using Wide = long double;

/// The bit pattern of one lane of any type, zero-extended.
using Bits = std::uint64_t;

inline int bits_of(catalogue::Scalar type) {
  return 8 * static_cast<int>(size_of(type));
}

/// All of a lane's bits.
inline Bits lane_mask(catalogue::Scalar type) {
  return ~Bits{0} >> (64 - bits_of(type));
}

struct Format {
  catalogue::Scalar type;
  int bits;
  int precision;    ///< Significand bits, the leading one included.
  int max_exponent; ///< Of the largest finite value.

  [[nodiscard]] constexpr int min_exponent() const { return 1 - max_exponent; }
  [[nodiscard]] constexpr Bits sign_bit() const { return Bits{1} << (bits - 1); }
  [[nodiscard]] constexpr Bits quiet_bit() const { return Bits{1} << (precision - 2); }
  [[nodiscard]] constexpr Bits min_normal_bits() const { return Bits{1} << (precision - 1); }
  [[nodiscard]] constexpr Bits infinity_bits() const { return sign_bit() - min_normal_bits(); }
  [[nodiscard]] constexpr Bits magnitude(Bits value) const { return value & (sign_bit() - 1); }
  [[nodiscard]] constexpr bool is_nan(Bits value) const {
    return magnitude(value) > infinity_bits();
  }
  [[nodiscard]] constexpr bool signals(Bits value) const {
    return is_nan(value) && (value & quiet_bit()) == 0;
  }
  [[nodiscard]] constexpr bool is_subnormal(Bits value) const {
    return magnitude(value) != 0 && magnitude(value) < min_normal_bits();
  }

  /// Whether every run can afford to try every value.
  [[nodiscard]] constexpr bool has_few_values() const { return bits <= 16; }

  [[nodiscard]] double min_normal() const { return decode(min_normal_bits()); }
  [[nodiscard]] double max() const { return decode(infinity_bits() - 1); }

  [[nodiscard]] double decode(Bits value) const;
  /// Rounds to nearest, ties to even.
  [[nodiscard]] Bits encode(Wide value) const;
  [[nodiscard]] double round(Wide value) const { return decode(encode(value)); }

  /// The unit in the last place as OpenCL defines it: at a power of two, the gap below.
  [[nodiscard]] Wide ulp(Wide value) const;
  /// How far `got` is from `exact`, in ULP. An infinity counts as the first value past the range.
  /// Infinite if only one of them is NaN, or if `exact` is infinite and `got` differs.
  [[nodiscard]] double ulp_error(Wide got, Wide exact) const;

  bool operator==(const Format&) const = default;
};

/// The format of a floating-point type. Any other type gets double's.
constexpr Format format_of(catalogue::Scalar type) {
  type = is_floating(type) ? type : catalogue::Scalar::f64;
  const catalogue::ScalarTraits& traits = traits_of(type);
  return {type, 8 * static_cast<int>(traits.bytes), traits.precision, traits.max_exponent};
}

inline constexpr Format f16 = format_of(catalogue::Scalar::f16);
inline constexpr Format f32 = format_of(catalogue::Scalar::f32);
inline constexpr Format f64 = format_of(catalogue::Scalar::f64);

} // namespace bif::conform
