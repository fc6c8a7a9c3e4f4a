// Debye's expansion gives J and Y at two orders safely below x. The recurrence carries both up to
// the order asked for. Past x it is unstable for J, which then comes from Y by the Wronskian.
#include "tools/verify/conform/math/bessel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace bif::conform::math {
namespace {

struct Pair {
  Real j;
  Real y;
};

/// Past this size Y has overflowed every format, and J has underflowed.
constexpr mpfr_exp_t beyond_range = 1200;

/// With s = sqrt(x^2 - n^2) and t = n / s, J + iY is sqrt(2 / (pi s)) exp(i phase) times the sum of
/// (-i)^k V_k(t) / n^k. V_0 is 1, and each power t^p of V_k feeds t^(p+1) and t^(p+3) of V_(k+1).
Pair debye(double order, double x) {
  const Real n = order;
  const Real s = sqrt((x - n) * (x + n));
  const Real near = 1 / s;
  const Real far = n * n * near * near * near;

  std::array<Real, 2> sums = {1, 0}; // Over even and over odd k.
  std::vector<Real> terms = {1};     // terms[i] belongs to the power k + 2i.
  for (std::size_t k = 0; k < 24 && terms.front() + terms.back() > 0x1p-110; ++k) {
    std::vector<Real> next(k + 2, 0);
    for (std::size_t i = 0; i <= k; ++i) {
      const auto p = static_cast<double>(k + 2 * i);
      next[i] = next[i] + terms[i] * near * (4 * p * (p + 1) + 1) / (8 * (p + 1));
      next[i + 1] = terms[i] * far * (4 * p * (p + 3) + 5) / (8 * (p + 3));
    }
    terms = std::move(next);
    Real& sum = sums[(k + 1) % 2];
    for (const Real& term : terms) {
      sum = (k + 1) % 4 < 2 ? sum + term : sum - term;
    }
  }

  // The phase is x less this lag. Adding them first would lose a huge x's residue.
  const Real lag = n * n / (x + s) + n * compute(mpfr_acos, n / x) + pi() / 4;
  const Real sin_x = compute(mpfr_sin, Real(x));
  const Real cos_x = compute(mpfr_cos, Real(x));
  const Real sin_lag = compute(mpfr_sin, lag);
  const Real cos_lag = compute(mpfr_cos, lag);
  const Real sine = sin_x * cos_lag - cos_x * sin_lag;
  const Real cosine = cos_x * cos_lag + sin_x * sin_lag;
  const Real amplitude = sqrt(2 / (pi() * s));
  return {amplitude * (cosine * sums[0] + sine * sums[1]),
          amplitude * (sine * sums[0] - cosine * sums[1])};
}

/// J_(n+1) / J_n for n >= x, by the backward recurrence from where J is 2^-64 times smaller.
Real j_ratio(long order, double x) {
  long top = order + 1;
  for (double below = 0, growth = 1; growth < 0x1p64; ++top) {
    below = std::exchange(growth, 2 * static_cast<double>(top) / x * growth - below);
  }
  Real ratio = 0;
  for (long k = top; k > order; --k) {
    ratio = x / (2 * static_cast<double>(k) - x * ratio);
  }
  return ratio;
}

/// For an order of at least 0, and a finite x above 0.
Pair bessel(long order, double x) {
  const auto n = static_cast<double>(order);
  const double safe_order = std::min(n, std::floor(x - 30 * std::cbrt(x)));
  if (safe_order == n) {
    return debye(n, x);
  }
  const Real at = x;
  const bool from_debye = safe_order >= 0;
  Pair value = from_debye ? debye(safe_order, x) : Pair{compute(mpfr_j0, at), compute(mpfr_y0, at)};
  Pair above =
      from_debye ? debye(safe_order + 1, x) : Pair{compute(mpfr_j1, at), compute(mpfr_y1, at)};
  const Real two_over_x = 2 / at;
  for (long k = from_debye ? static_cast<long>(safe_order) : 0; k < order; ++k) {
    if (value.y < 0 && (mpfr_get_exp)(value.y) > beyond_range) {
      return {-1 / value.y, value.y};
    }
    const Real factor = two_over_x * static_cast<double>(k + 1);
    value = std::exchange(above, {factor * above.j - value.j, factor * above.y - value.y});
  }
  if (n >= x) {
    value.j = two_over_x / (pi() * (j_ratio(order, x) * value.y - above.y));
  }
  return value;
}

} // namespace

Real bessel_j(long order, double x) {
  if (x == 0 || !std::isfinite(x)) {
    return compute(mpfr_jn, order, Real(x));
  }
  const Real value = bessel(std::abs(order), std::fabs(x)).j;
  return order % 2 != 0 && (order < 0) != (x < 0) ? -value : value;
}

Real bessel_y(long order, double x) {
  if (x <= 0 || !std::isfinite(x)) {
    return compute(mpfr_yn, order, Real(x));
  }
  const Real value = bessel(std::abs(order), x).y;
  return order % 2 != 0 && order < 0 ? -value : value;
}

double bessel_amplitude(double x) {
  return std::sqrt(2 / std::numbers::pi) / std::sqrt(std::fabs(x));
}

} // namespace bif::conform::math
