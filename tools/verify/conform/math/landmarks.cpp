#include "tools/verify/conform/math/landmarks.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numbers>
#include <utility>

namespace bif::conform::math {
namespace {

using Fraction = unsigned __int128; ///< In units of 2^-128.

/// The fractional part of 2^exponent * 2 / pi.
Fraction quadrant_fraction(int exponent) {
  mpfr_t value;
  mpfr_init2(value, std::max(exponent, 0) + 192);
  mpfr_const_pi(value, MPFR_RNDN);
  mpfr_ui_div(value, 2, value, MPFR_RNDN);
  mpfr_mul_2si(value, value, exponent, MPFR_RNDN);
  Fraction fraction = 0;
  for (int word = 0; word < 2; ++word) {
    mpfr_frac(value, value, MPFR_RNDN);
    mpfr_mul_2si(value, value, 64, MPFR_RNDN);
    fraction = fraction << 64 | mpfr_get_ui(value, MPFR_RNDZ);
  }
  mpfr_clear(value);
  return fraction;
}

/// The last two denominators below `limit` of the continued fraction's convergents. No smaller
/// integer brings its product with `fraction` closer to an integer.
std::array<Bits, 2> best_multipliers(Fraction fraction, Bits limit) {
  std::array<Bits, 2> denominators = {0, 1};
  for (Fraction above = ~Fraction{0}; fraction != 0;) {
    const Fraction term = above / fraction;
    if (term >= limit || term * denominators[1] + denominators[0] >= limit) {
      break;
    }
    denominators = {denominators[1], static_cast<Bits>(term * denominators[1] + denominators[0])};
    above = std::exchange(fraction, above % fraction);
  }
  return denominators;
}

class Surveyor {
public:
  explicit Surveyor(const Subject& subject) : subject_(subject), format_(subject.format) {}

  /// `grid` holds values of one sign, ordered by magnitude.
  void survey(std::span<const Bits> grid) {
    int previous = kind(grid.front());
    for (std::size_t i = 1; i < grid.size(); ++i) {
      const int next = kind(grid[i]);
      bisect(grid[i - 1], std::exchange(previous, next), grid[i], next);
    }
  }

  std::vector<Bits> found;

private:
  [[nodiscard]] int kind(Bits x) const {
    const Reference& reference = subject_.reference();
    const Arguments arguments = subject_.decode({x});
    const Bits y =
        format_.encode(reference.screen.wide != nullptr ? reference.screen.wide(arguments.x, 0)
                                                        : reference.exact(arguments).wide());
    if (format_.is_nan(y)) {
      return 0;
    }
    const double size = std::fabs(format_.decode(y));
    const int level = size == 0                     ? 1
                      : size < format_.min_normal() ? 2
                      : std::isinf(size)            ? 3
                      : size == 1 || size == 2      ? 4
                                                    : 5;
    return (y & format_.sign_bit()) != 0 ? -level : level;
  }

  void bisect(Bits low, int low_kind, Bits high, int high_kind) {
    constexpr std::size_t most = 600;
    if (low_kind == high_kind || found.size() >= most) {
      return;
    }
    if (high - low == 1) {
      found.push_back(low);
      return;
    }
    const Bits middle = low + (high - low) / 2;
    const int middle_kind = kind(middle);
    bisect(low, low_kind, middle, middle_kind);
    bisect(middle, middle_kind, high, high_kind);
  }

  const Subject& subject_;
  Format format_;
};

} // namespace

Bits step(const Format& format, Bits value, std::int64_t steps) {
  const auto top = static_cast<std::int64_t>(format.infinity_bits() - 1);
  const auto from = std::min(static_cast<std::int64_t>(format.magnitude(value)), top);
  return (value & format.sign_bit()) |
         static_cast<Bits>(from + std::clamp(steps, -from, top - from));
}

std::vector<Bits> special_values(const Format& format) {
  const Bits infinity = format.infinity_bits();
  const Bits normal = format.min_normal_bits();
  const Bits one = format.encode(1);
  const Bits integral = format.encode(std::ldexp(1.0, format.precision - 1));
  std::vector<Bits> values = {0,
                              1,
                              3,
                              normal / 2,
                              normal - 1,
                              normal,
                              normal + 1,
                              one - 1,
                              one,
                              one + 1,
                              integral - 1,
                              integral,
                              integral + 1,
                              integral + normal - 1,
                              integral + normal,
                              infinity - normal,
                              infinity - 1,
                              infinity,
                              infinity + 1,
                              infinity | format.quiet_bit()};
  for (const double value : {0.25, 0.5, 0.75, 1.5, 2.0, 2.5, 3.0, 4.0, 10.0, std::numbers::pi,
                             0x1p31, std::sqrt(format.max()), std::sqrt(format.min_normal())}) {
    values.push_back(format.encode(value));
  }
  values.push_back(format.encode(0.5) - 1);
  for (std::size_t i = values.size(); i-- > 0;) {
    values.push_back(values[i] | format.sign_bit());
  }
  return values;
}

std::vector<Bits> special_integers(const Format& format) {
  const int range = format.max_exponent;
  std::vector<Bits> values = {0, static_cast<std::uint32_t>(INT_MIN)};
  for (const int n : {1, 2, 3, 4, 5, 7, 16, format.precision, range - 1, range, range + 1,
                      range + format.precision - 2, range + format.precision - 1,
                      2 * range + format.precision - 2, 2 * range + format.precision, 65536,
                      (1 << 24) + 1, INT_MAX - 1, INT_MAX}) {
    values.push_back(static_cast<std::uint32_t>(n));
    values.push_back(static_cast<std::uint32_t>(-n));
  }
  return values;
}

std::vector<Bits> hard_reductions(const Format& format) {
  std::vector<Bits> values;
  for (int binade = 0; binade <= format.max_exponent; ++binade) {
    const int unit = binade - format.precision + 1;
    for (const Bits multiplier :
         best_multipliers(quadrant_fraction(unit), Bits{1} << format.precision)) {
      const Wide x = std::ldexp(static_cast<Wide>(multiplier), unit);
      values.push_back(format.encode(x));
      values.push_back(format.encode(x / 2));
    }
  }
  return values;
}

std::vector<Bits> landmarks(const Subject& subject) {
  const Format& format = subject.format;
  const Reference& reference = subject.reference();
  const double reach = std::max(-reference.range.low, reference.range.high);
  // Far out, an oscillating function changes sign between any two points of the grid.
  const Bits end =
      reference.shape == Shape::oscillating ? format.encode(reach) : format.infinity_bits();

  std::vector<Bits> grid;
  for (Bits binade = 0; binade <= end; binade += format.min_normal_bits()) {
    grid.push_back(binade);
  }
  for (int quarter = 1; quarter <= 4 * reach; ++quarter) {
    grid.push_back(format.encode(quarter / 4.0));
  }
  std::ranges::sort(grid);

  Surveyor surveyor(subject);
  surveyor.survey(grid);
  for (Bits& point : grid) {
    point |= format.sign_bit();
  }
  surveyor.survey(grid);
  return surveyor.found;
}

} // namespace bif::conform::math
