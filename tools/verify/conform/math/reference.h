// What each lane-wise floating-point function should return, and what is known of its shape.
#pragma once

#include "tools/verify/conform/real.h"

#include <array>
#include <span>
#include <string_view>

namespace bif::conform::math {

/// The arguments of one lane, in the order of the parameters. Integers are held exactly.
struct Arguments {
  Format format;
  double x = 0;
  double y = 0;
  double z = 0;
};

/// A quick estimate of a function. It only decides which results are worth asking MPFR about.
struct Screen {
  Wide (*wide)(Wide, Wide) = nullptr;
  double (*narrow)(double, double) = nullptr; ///< Quicker, and enough to judge floats.
};

/// Which hard inputs a function has, beyond those that all functions share.
enum class Shape : std::uint8_t {
  smooth,
  oscillating, ///< Needs its argument modulo pi, however large.
  stepped,     ///< Has a zero, a pole or a jump at the integers or halfway between them.
  power,       ///< x to the y.
  quotient,    ///< Depends on the fraction of x / y.
  product_sum, ///< x * y + z.
  scaling,     ///< x times 2 to the y.
  ordered,     ///< The first argument is an order.
};

/// Where the specification prescribes the result, beyond results that are zero, infinite or NaN.
enum class Prescribed : std::uint8_t {
  at_zero_and_infinity,
  at_infinity,
  also_at_one, ///< At zero and infinity, and where x is 1.
  nowhere,
};

/// Where the sign of a zero result is left open.
enum class OpenZero : std::uint8_t { nowhere, between_zeros, away_from_zero };

struct Range {
  double low = -8;
  double high = 8;
};

struct Reference {
  std::string_view name;
  Real (*exact)(const Arguments&) = nullptr;
  Screen screen = {};
  Range range = {}; ///< Where most happens. Half of the random inputs fall here.
  Shape shape = Shape::smooth;
  Prescribed prescribed = Prescribed::at_zero_and_infinity;
  OpenZero open_zero = OpenZero::nowhere;
  /// The screen's error is relative to the larger of its value and this.
  double (*screen_scale)(const Arguments&, double value) = nullptr;
  /// For an oscillating f, the g that makes (f + ig) exp(-ix) vary slowly.
  double (*quadrature)(double) = nullptr;
  /// Another result that the specification allows, with subnormals kept or flushed.
  Real (*alternative)(const Arguments&, bool flushed) = nullptr;
};

/// One reference for each result of a function. The second is null if it has only one.
using References = std::array<const Reference*, 2>;

/// `function` without the prefix of its group: `half_sin` gives `sin`.
std::string_view base_name(std::string_view function);

/// Throws if the function has no reference.
References references_of(std::string_view function);

/// A bound on the error of a Wide screen that gave `value`.
Wide screen_doubt(const Reference& reference, const Arguments& arguments, Wide value);

std::span<const Reference> elementary_references();
std::span<const Reference> exact_references();
std::span<const Reference> special_references();

/// Both screens, from one generic lambda of one or two arguments.
template <class Formula>
constexpr Screen screen(Formula /*formula*/) {
  const auto call = []<class T>(T x, [[maybe_unused]] T y) -> T {
    if constexpr (std::is_invocable_v<Formula, T>) {
      return Formula{}(x);
    } else {
      return Formula{}(x, y);
    }
  };
  return {call, call};
}

template <auto function>
Real unary(const Arguments& arguments) {
  return compute_to_odd(function, Real(arguments.x));
}

template <auto function>
Real binary(const Arguments& arguments) {
  return compute_to_odd(function, Real(arguments.x), Real(arguments.y));
}

} // namespace bif::conform::math
