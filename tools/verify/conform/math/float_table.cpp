#include "tools/verify/conform/math/float_table.h"

#include "tools/verify/conform/math/vectorised.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace bif::conform::math {
namespace {

constexpr std::size_t shortest_fit = 128;
constexpr std::size_t longest_wave = 1 << 15;
constexpr double waves_from = 64;

double float_at(std::uint32_t bits) {
  return std::bit_cast<float>(bits);
}

/// Of degree 5, in Newton's form, over the indices of a run.
class Interpolant {
public:
  static constexpr std::size_t nodes = 6;
  static constexpr std::size_t probes = 9; ///< The nodes, then three points where it errs most.
  using Values = std::array<double, probes>;

  /// The nodes are Chebyshev's.
  static std::uint32_t probe(std::size_t which, std::size_t size) {
    constexpr Values positions = {0.017, 0.146, 0.371, 0.629, 0.854, 0.983, 0, 0.5, 1};
    return static_cast<std::uint32_t>(positions[which] * static_cast<double>(size - 1));
  }

  Interpolant(const Values& values, std::size_t size) {
    for (std::size_t i = 0; i < nodes; ++i) {
      nodes_[i] = probe(i, size);
      differences_[i] = values[i];
    }
    for (std::size_t order = 1; order < nodes; ++order) {
      for (std::size_t i = nodes - 1; i >= order; --i) {
        differences_[i] = (differences_[i] - differences_[i - 1]) / (nodes_[i] - nodes_[i - order]);
      }
    }
    for (std::size_t i = nodes; i < probes; ++i) {
      misfit_ += std::fabs((*this)(probe(i, size))-values[i]);
    }
  }

  /// NaN if a value was not finite.
  [[nodiscard]] double misfit() const { return misfit_; }

  [[gnu::always_inline]] double operator()(double index) const {
    double value = differences_[nodes - 1];
#pragma unroll
    for (std::size_t i = nodes - 1; i-- > 0;) {
      value = value * (index - nodes_[i]) + differences_[i];
    }
    return value;
  }

private:
  std::array<double, nodes> nodes_ = {};
  std::array<double, nodes> differences_ = {};
  double misfit_ = 0;
};

BIF_VECTORISED void tabulate(const Interpolant polynomial, double* __restrict values, int count) {
  for (int i = 0; i < count; ++i) {
    values[i] = polynomial(i);
  }
}

BIF_VECTORISED void tabulate_wave(const Interpolant even, const Interpolant odd,
                                  const double* cosines, const double* sines,
                                  double* __restrict values, int count) {
  for (int i = 0; i < count; ++i) {
    values[i] = even(i) * cosines[i] - odd(i) * sines[i];
  }
}

BIF_VECTORISED bool any_below(const double* values, std::size_t count, double limit) {
  std::uint64_t found = 0;
  for (std::size_t i = 0; i < count; ++i) {
    found |= std::fabs(values[i]) < limit ? 1 : 0;
  }
  return found != 0;
}

BIF_VECTORISED void divide_all(double* values, const double* divisors, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    values[i] /= divisors[i];
  }
}

BIF_VECTORISED void set_all(double* values, std::size_t count, double value) {
  std::fill_n(values, count, value);
}

bool is_constant(const Interpolant::Values& values) {
  return std::ranges::all_of(values, [first = values[0]](double value) {
    return std::isnan(first) ? std::isnan(value)
                             : std::bit_cast<Bits>(value) == std::bit_cast<Bits>(first);
  });
}

/// 0 if they differ in sign, as the run then holds a zero.
double least_magnitude(const Interpolant::Values& values) {
  const auto [low, high] = std::ranges::minmax(values);
  return std::max({low, -high, 0.0});
}

} // namespace

FloatTable::FloatTable(const Reference& reference) : reference_(reference) {
  if (reference.name == "tan") {
    for (const Reference* part : references_of("sincos")) {
      ratio_.emplace_back(*part);
    }
  }
}

double FloatTable::value_at(std::uint32_t input) const {
  const Arguments arguments{f32, float_at(input)};
  double value = reference_.screen.narrow(arguments.x, 0);
  if (reference_.screen_scale != nullptr &&
      std::fabs(value) < 0x1p-16 * reference_.screen_scale(arguments, value)) {
    value = reference_.exact(arguments).to_double();
  }
  const double size = std::fabs(value);
  if (size > 0x1p130 || (size > 0 && size < 0x1p-170)) {
    return std::copysign(size > 1 ? INFINITY : 0x1p-170, value);
  }
  return value;
}

void FloatTable::fill(std::uint32_t first, std::span<double> values) {
  const double x = std::fabs(float_at(first));
  if (reference_.shape != Shape::oscillating || !std::isfinite(x) || x < waves_from) {
    fill_smooth(first, values);
  } else if (!ratio_.empty()) {
    fill_ratio(first, values);
  } else {
    const std::size_t size = std::min(values.size(), longest_wave);
    for (std::size_t start = 0; start < values.size(); start += size) {
      fill_wave(first + start, values.subspan(start, size));
    }
  }
}

void FloatTable::fill_smooth(std::uint32_t first, std::span<double> values) const {
  const std::size_t size = values.size();
  if (size < shortest_fit) {
    for (std::size_t i = 0; i < size; ++i) {
      values[i] = value_at(first + i);
    }
    return;
  }
  // A few probes could all miss the steps in a longer run. Even integers have none between them.
  const double spacing = std::fabs(float_at(first + 1) - float_at(first));
  const bool repeats =
      reference_.shape == Shape::oscillating || (reference_.shape == Shape::stepped && spacing < 2);
  const bool too_long = repeats && spacing * static_cast<double>(size) > 0.5;
  if (!too_long) {
    Interpolant::Values probed;
    for (std::size_t i = 0; i < probed.size(); ++i) {
      probed[i] = value_at(first + Interpolant::probe(i, size));
    }
    if (is_constant(probed)) {
      return set_all(values.data(), size, probed[0]);
    }
    const Interpolant polynomial(probed, size);
    if (polynomial.misfit() < 0x1p-36 * least_magnitude(probed)) {
      return tabulate(polynomial, values.data(), static_cast<int>(size));
    }
  }
  fill_smooth(first, values.first(size / 2));
  fill_smooth(first + size / 2, values.last(size / 2));
}

void FloatTable::fill_wave(std::uint32_t first, std::span<double> values) {
  const std::size_t size = values.size();
  const double spacing = float_at(first + 1) - float_at(first);
  if (spacing != spacing_) {
    spacing_ = spacing;
    cosines_.resize(longest_wave);
    sines_.resize(longest_wave);
    for (std::size_t i = 0; i < longest_wave; ++i) {
      cosines_[i] = std::cos(static_cast<double>(i) * spacing);
      sines_[i] = std::sin(static_cast<double>(i) * spacing);
    }
  }

  // Turning f + ig back through the angle since the start of the run leaves its amplitudes.
  Interpolant::Values even;
  Interpolant::Values odd;
  for (std::size_t i = 0; i < even.size(); ++i) {
    const std::uint32_t k = Interpolant::probe(i, size);
    const double f = reference_.screen.narrow(float_at(first + k), 0);
    const double g = reference_.quadrature(float_at(first + k));
    even[i] = f * cosines_[k] + g * sines_[k];
    odd[i] = g * cosines_[k] - f * sines_[k];
  }
  const Interpolant even_fit(even, size);
  const Interpolant odd_fit(odd, size);
  const double amplitude = std::hypot(even[0], odd[0]);
  if (!(even_fit.misfit() + odd_fit.misfit() < 0x1p-46 * amplitude)) {
    return fill_smooth(first, values);
  }
  tabulate_wave(even_fit, odd_fit, cosines_.data(), sines_.data(), values.data(),
                static_cast<int>(size));

  // That error is absolute, so the values near a zero are taken one by one.
  const double small = 0x1p-11 * amplitude;
  const std::size_t group = std::min<std::size_t>(size, 128);
  for (std::size_t start = 0; start < size; start += group) {
    if (any_below(&values[start], group, small)) {
      for (std::size_t i = start; i < start + group; ++i) {
        values[i] = std::fabs(values[i]) < small ? value_at(first + i) : values[i];
      }
    }
  }
}

void FloatTable::fill_ratio(std::uint32_t first, std::span<double> values) {
  divisors_.resize(values.size());
  ratio_[0].fill(first, values);
  ratio_[1].fill(first, divisors_);
  divide_all(values.data(), divisors_.data(), values.size());
}

} // namespace bif::conform::math
