// The references of the special functions. Where MPFR lacks one, a single template serves as the
// reference, on Real, and as its screens.
#include "tools/verify/conform/math/bessel.h"
#include "tools/verify/conform/math/reference.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace bif::conform::math {
namespace {

using std::abs, std::erf, std::erfc, std::exp, std::log, std::sqrt;

Real erf(const Real& x) {
  return compute(mpfr_erf, x);
}

Real erfc(const Real& x) {
  return compute(mpfr_erfc, x);
}

Real exp(const Real& x) {
  return compute(mpfr_exp, x);
}

Real log(const Real& x) {
  return compute(mpfr_log, x);
}

template <class T>
constexpr bool is_real = std::is_same_v<T, Real>;
template <class T>
constexpr int digits = is_real<T> ? 120 : std::numeric_limits<T>::digits;

template <class T>
T root_pi() {
  if constexpr (is_real<T>) {
    return sqrt(pi());
  } else {
    return 1 / std::numbers::inv_sqrtpi_v<T>;
  }
}

/// 1 + r(1) + r(1) r(2) + ..., until the terms no longer count.
template <class T>
T series(auto ratio) {
  const T negligible = std::ldexp(1.0, -digits<T> - 1);
  T sum = 1;
  T term = 1;
  for (int k = 1; abs(term) > negligible * sum; ++k) {
    term = term * ratio(k);
    sum = sum + term;
  }
  return sum;
}

/// x^2 as a sum of two parts, the larger of which is exact.
template <class T>
std::array<T, 2> split_square(const T& x) {
  const T high = static_cast<float>(static_cast<double>(x));
  return {high * high, (x - high) * (x + high)};
}

/// The power series, then the asymptotic one from where its least term, exp(-2x), is negligible.
template <class T>
T bessel_i(int order, double x) {
  const T a = std::fabs(x);
  T value = a;
  if (a < 0.4 * digits<T>) {
    const T sum = series<T>([&](int k) { return a * a / (4.0 * k * (k + order)); });
    value = order == 0 ? sum : sum * a / 2;
  } else if (std::isfinite(x)) {
    const T sum = series<T>(
        [&](int k) { return ((2.0 * k - 1) * (2.0 * k - 1) - 4.0 * order) / (8.0 * k * a); });
    value = exp(a) * sum / (root_pi<T>() * sqrt(2 * a));
  }
  return order == 1 && std::signbit(x) ? -value : value;
}

template <class T>
T erfcx(double x) {
  const T t = x;
  if (x < std::sqrt(digits<T>)) {
    const auto [high, low] = split_square<T>(std::max(x, -64.0));
    return exp(high) * exp(low) * erfc(t);
  }
  return series<T>([&](int k) { return (0.5 - k) / (t * t); }) / (root_pi<T>() * t);
}

/// In the tail erfc magnifies the rounding of t = -x / sqrt 2, almost wholly through its factor
/// exp(-t^2). Exchanging that factor for exp(-x^2 / 2) undoes it.
template <class T>
T cdfnorm(double x) {
  const T t = -x / sqrt(T(2));
  const bool in_tail = x < -1 && x > -64;
  if (!in_tail) {
    return erfc(t) / 2;
  }
  const auto [t_high, t_low] = split_square(t);
  const auto [x_high, x_low] = split_square<T>(x);
  return erfc(t) / 2 * exp((t_high - x_high / 2) + (t_low - x_low / 2));
}

/// Newton's method. Convergence is quadratic, so a step of half the digits is the last.
template <class T>
T newton(T x, auto step_from) {
  const T last = std::ldexp(1.0, -digits<T> / 2 - 2);
  for (T step = x; abs(step) > last * abs(x); x = x + step) {
    step = step_from(x);
  }
  return x;
}

/// For |y| <= 1/2.
template <class T>
T central_erfinv(double y) {
  const T slope = root_pi<T>() / 2;
  const T start = is_real<T> ? T(static_cast<double>(central_erfinv<Wide>(y))) : y * slope;
  return newton(start, [&](const T& x) { return (y - erf(x)) * slope * exp(x * x); });
}

/// For y < 1/2. log erfc is concave and the start lies above the root, so no step overshoots.
template <class T>
T tail_erfcinv(double y) {
  if (!(y > 0)) {
    return y == 0 ? INFINITY : NAN;
  }
  const T start = is_real<T> ? static_cast<double>(tail_erfcinv<Wide>(y)) : std::sqrt(-std::log(y));
  return newton(start, [&](const T& x) {
    const T value = erfc(x);
    return log(value / y) * value * exp(x * x) * root_pi<T>() / 2;
  });
}

template <class T>
T erfinv(double y) {
  if (std::fabs(y) <= 0.5) {
    return central_erfinv<T>(y);
  }
  const T magnitude = tail_erfcinv<T>(1 - std::fabs(y));
  return y < 0 ? -magnitude : magnitude;
}

template <class T>
T erfcinv(double y) {
  if (y > 1.5) {
    return -tail_erfcinv<T>(2 - y);
  }
  return y >= 0.5 ? central_erfinv<T>(1 - y) : tail_erfcinv<T>(y);
}

template <class T>
T cdfnorminv(double p) {
  return -sqrt(T(2)) * erfcinv<T>(2 * p);
}

/// `Formula` is a lambda whose template parameter is the type to compute in.
template <class Formula>
constexpr Reference derived(std::string_view name, Formula /*formula*/, Range range) {
  return {.name = name,
          .exact = [](const Arguments& a) { return Formula{}.template operator()<Real>(a.x); },
          .screen = screen([]<class T>(T x) {
            return Formula{}.template operator()<T>(static_cast<double>(x));
          }),
          .range = range,
          .open_zero = OpenZero::away_from_zero};
}

template <auto exact, Wide (*wide)(Wide), double (*narrow)(double)>
constexpr Reference bessel(std::string_view name, double low, double (*quadrature)(double)) {
  return {
      .name = name,
      .exact = unary<exact>,
      .screen = {[](Wide x, Wide) { return wide(x); }, [](double x, double) { return narrow(x); }},
      .range = {low, 80},
      .shape = Shape::oscillating,
      .open_zero = OpenZero::away_from_zero,
      .screen_scale = [](const Arguments& a,
                         double) { return std::fabs(a.x) < 0.5 ? 0 : bessel_amplitude(a.x); },
      .quadrature = quadrature};
}

/// The C library's recurrences take a step, and lose a little, for each order.
template <Real (*exact)(long, double), Wide (*wide)(int, Wide)>
constexpr Reference bessel_of_order(std::string_view name, double low) {
  return {.name = name,
          .exact = [](const Arguments& a) { return exact(static_cast<long>(a.x), a.y); },
          .screen = {[](Wide n, Wide x) {
            return std::fabs(n) <= 1024 ? wide(static_cast<int>(n), x) : NAN;
          }},
          .range = {low, 80},
          .shape = Shape::ordered,
          .prescribed = Prescribed::nowhere,
          .open_zero = OpenZero::away_from_zero,
          .screen_scale =
              [](const Arguments& a, double value) {
                const bool oscillates = std::fabs(a.y) > std::max(std::fabs(a.x), 0.5);
                return (1 + std::fabs(a.x) / 4) *
                       std::max(std::fabs(value), oscillates ? bessel_amplitude(a.y) : 0);
              }};
}

// clang-format off
constexpr Reference references[] = {
    bessel<mpfr_j0, ::j0l, ::j0>("j0", -16, [](double x) { return std::copysign(1, x) * ::y0(abs(x)); }),
    bessel<mpfr_j1, ::j1l, ::j1>("j1", -16, [](double x) { return ::y1(abs(x)); }),
    bessel<mpfr_y0, ::y0l, ::y0>("y0", 0, [](double x) { return -::j0(x); }),
    bessel<mpfr_y1, ::y1l, ::y1>("y1", 0, [](double x) { return -::j1(x); }),
    bessel_of_order<bessel_j, ::jnl>("jn", -16),
    bessel_of_order<bessel_y, ::ynl>("yn", 0),
    derived("i0", []<class T>(double x) { return bessel_i<T>(0, x); }, {-24, 24}),
    derived("i1", []<class T>(double x) { return bessel_i<T>(1, x); }, {-24, 24}),
    derived("erfcx", []<class T>(double x) { return erfcx<T>(x); }, {-9, 16}),
    derived("cdfnorm", []<class T>(double x) { return cdfnorm<T>(x); }, {-14, 8}),
    derived("erfinv", []<class T>(double x) { return erfinv<T>(x); }, {-1, 1}),
    derived("erfcinv", []<class T>(double x) { return erfcinv<T>(x); }, {0, 2}),
    derived("cdfnorminv", []<class T>(double x) { return cdfnorminv<T>(x); }, {0, 1}),
};
// clang-format on

} // namespace

std::span<const Reference> special_references() {
  return references;
}

} // namespace bif::conform::math
