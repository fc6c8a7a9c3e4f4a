// A function's values on a run of consecutive floats, at a fraction of a nanosecond each.
//
// Over so short a run nearly every function is a low polynomial to within 2^-36. One is fitted to a
// few values of the screen and verified at others; where that fails, the run is halved, down to
// single inputs. Far out, an oscillating function is a cosine and a sine with such polynomials as
// their amplitudes.
#pragma once

#include "tools/verify/conform/math/reference.h"

#include <vector>

namespace bif::conform::math {

class FloatTable {
public:
  /// How far off a value may be, in float ULP.
  static constexpr double margin = 0x1p-10;

  explicit FloatTable(const Reference& reference);

  /// `values.size()` is a power of two of at most 2^23 that divides `first`, a bit pattern.
  /// Values far outside the range of float are moved closer to it.
  void fill(std::uint32_t first, std::span<double> values);

private:
  [[nodiscard]] double value_at(std::uint32_t input) const;
  void fill_smooth(std::uint32_t first, std::span<double> values) const;
  void fill_wave(std::uint32_t first, std::span<double> values);
  void fill_ratio(std::uint32_t first, std::span<double> values);

  const Reference& reference_;
  double spacing_ = 0;          ///< Of the floats for which the next two were made.
  std::vector<double> cosines_; ///< Of each multiple of the spacing.
  std::vector<double> sines_;
  std::vector<FloatTable> ratio_; ///< The sine and cosine, for the tangent.
  std::vector<double> divisors_;
};

} // namespace bif::conform::math
