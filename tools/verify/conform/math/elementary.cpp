// The references of the functions that MPFR has. The C library screens them.
#include "tools/verify/conform/math/reference.h"

#include <cmath>
#include <numbers>

namespace bif::conform::math {
namespace {

using enum Shape;
using enum Prescribed;

template <class T>
constexpr T pi_v = std::numbers::pi_v<T>;

constexpr Range unit_range{-1, 1};
constexpr Range turns{-64, 64};
constexpr Range logarithm_range{0.25, 4};

/// x modulo 2, in [-1, 1], exactly.
template <class T>
T half_turns(T x) {
  return x - 2 * std::rint(x / 2);
}

template <class T>
T sinpi(T x) {
  const T r = half_turns(x);
  const T folded = std::fabs(r) > T{0.5} ? std::copysign(T{1}, r) - r : r;
  return folded == 0 ? std::copysign(T{0}, x) : std::sin(pi_v<T> * folded);
}

template <class T>
T cospi(T x) {
  return std::sin(pi_v<T> * (T{0.5} - std::fabs(half_turns(x))));
}

/// One Newton step removes the error that rounding 1/n leaves in the power.
template <class T>
T rootn(T x, T n) {
  if (x < 0 && std::fmod(n, T{2}) == 0) {
    return NAN;
  }
  const T root = std::pow(std::fabs(x), 1 / n);
  return std::copysign(root + root * (std::fabs(x) / std::pow(root, n) - 1) / n, x);
}

Real exact_rootn(const Arguments& a) {
  return compute_to_odd(mpfr_rootn_si, Real(a.x), static_cast<long>(a.y));
}

Real exact_powr(const Arguments& a) {
  const bool indeterminate = a.y == 0 ? a.x == 0 || std::isinf(a.x) : a.x == 1 && std::isinf(a.y);
  if (!(a.x >= 0) || std::isnan(a.y) || indeterminate) {
    return {};
  }
  return compute_to_odd(mpfr_pow, Real(std::fabs(a.x)), Real(a.y));
}

Real exact_lgamma(const Arguments& a) {
  int sign = 0;
  return compute_to_odd(mpfr_lgamma, &sign, Real(a.x));
}

/// std::lgamma writes the global signgam.
template <class T>
T lgamma(T x) {
  int sign = 0;
  if constexpr (std::is_same_v<T, double>) {
    return ::lgamma_r(x, &sign);
  } else {
    return ::lgammal_r(x, &sign);
  }
}

// clang-format off
constexpr Reference references[] = {
    {.name = "acos", .exact = unary<mpfr_acos>, .screen = screen([](auto x) { return std::acos(x); }),
     .range = unit_range, .prescribed = nowhere},
    {.name = "acospi", .exact = unary<mpfr_acospi>,
     .screen = screen([]<class T>(T x) { return std::acos(x) / pi_v<T>; }),
     .range = unit_range, .prescribed = nowhere},
    {"asin", unary<mpfr_asin>, screen([](auto x) { return std::asin(x); }), unit_range},
    {"asinpi", unary<mpfr_asinpi>, screen([]<class T>(T x) { return std::asin(x) / pi_v<T>; }),
     unit_range},
    {"atan", unary<mpfr_atan>, screen([](auto x) { return std::atan(x); })},
    {"atanpi", unary<mpfr_atanpi>, screen([]<class T>(T x) { return std::atan(x) / pi_v<T>; })},
    {"atan2", binary<mpfr_atan2>, screen([](auto y, auto x) { return std::atan2(y, x); })},
    {"atan2pi", binary<mpfr_atan2pi>,
     screen([]<class T>(T y, T x) { return std::atan2(y, x) / pi_v<T>; })},
    {"degrees", [](const Arguments& a) { return 180 / pi() * a.x; },
     screen([]<class T>(T x) { return 180 / pi_v<T> * x; })},
    {"radians", [](const Arguments& a) { return pi() / 180 * a.x; },
     screen([]<class T>(T x) { return pi_v<T> / 180 * x; })},

    {.name = "sin", .exact = unary<mpfr_sin>, .screen = screen([](auto x) { return std::sin(x); }),
     .range = turns, .shape = oscillating, .quadrature = [](double x) { return -std::cos(x); }},
    {.name = "cos", .exact = unary<mpfr_cos>, .screen = screen([](auto x) { return std::cos(x); }),
     .range = turns, .shape = oscillating, .quadrature = [](double x) { return std::sin(x); }},
    {"tan", unary<mpfr_tan>, screen([](auto x) { return std::tan(x); }), turns, oscillating},
    {"sinpi", unary<mpfr_sinpi>, screen([](auto x) { return sinpi(x); }), {}, stepped},
    {"cospi", unary<mpfr_cospi>, screen([](auto x) { return cospi(x); }), {}, stepped},
    {"tanpi", unary<mpfr_tanpi>, screen([](auto x) { return sinpi(x) / cospi(x); }), {}, stepped},

    {"sinh", unary<mpfr_sinh>, screen([](auto x) { return std::sinh(x); })},
    {"cosh", unary<mpfr_cosh>, screen([](auto x) { return std::cosh(x); })},
    {"tanh", unary<mpfr_tanh>, screen([](auto x) { return std::tanh(x); })},
    {"asinh", unary<mpfr_asinh>, screen([](auto x) { return std::asinh(x); })},
    {"acosh", unary<mpfr_acosh>, screen([](auto x) { return std::acosh(x); }), {1, 8}},
    {"atanh", unary<mpfr_atanh>, screen([](auto x) { return std::atanh(x); }), unit_range},

    {"exp", unary<mpfr_exp>, screen([](auto x) { return std::exp(x); })},
    {"exp2", unary<mpfr_exp2>, screen([](auto x) { return std::exp2(x); })},
    {"exp10", unary<mpfr_exp10>, screen([]<class T>(T x) { return std::pow(T{10}, x); })},
    {"expm1", unary<mpfr_expm1>, screen([](auto x) { return std::expm1(x); })},
    {"log", unary<mpfr_log>, screen([](auto x) { return std::log(x); }), logarithm_range},
    {"log2", unary<mpfr_log2>, screen([](auto x) { return std::log2(x); }), logarithm_range},
    {"log10", unary<mpfr_log10>, screen([](auto x) { return std::log10(x); }), logarithm_range},
    {"log1p", unary<mpfr_log1p>, screen([](auto x) { return std::log1p(x); }), {-1, 3}},

    {"pow", binary<mpfr_pow>, screen([](auto x, auto y) { return std::pow(x, y); }), {0, 8}, power,
     also_at_one},
    {"pown", binary<mpfr_pow>, screen([](auto x, auto n) { return std::pow(x, n); }), {}, power},
    {"powr", exact_powr, screen([]<class T>(T x, T y) { return x < 0 ? T{NAN} : std::pow(x, y); }),
     {0, 8}, power, also_at_one},
    {"rootn", exact_rootn, screen([](auto x, auto n) { return rootn(x, n); })},

    {"recip", [](const Arguments& a) { return 1 / Real(a.x); }, screen([](auto x) { return 1 / x; })},
    {"divide", binary<mpfr_div>, screen([](auto x, auto y) { return x / y; }), {}, quotient},
    {"sqrt", unary<mpfr_sqrt>, screen([](auto x) { return std::sqrt(x); }), {0, 4}},
    {"rsqrt", [](const Arguments& a) { return 1 / sqrt(Real(a.x)); },
     screen([](auto x) { return 1 / std::sqrt(x); }), {0, 4}},
    {"cbrt", unary<mpfr_cbrt>, screen([](auto x) { return std::cbrt(x); })},
    {"rcbrt", [](const Arguments& a) { return 1 / unary<mpfr_cbrt>(a); },
     screen([](auto x) { return 1 / std::cbrt(x); })},
    {"hypot", binary<mpfr_hypot>, screen([](auto x, auto y) { return std::hypot(x, y); })},
    {.name = "rhypot", .exact = [](const Arguments& a) { return 1 / binary<mpfr_hypot>(a); },
     .screen = screen([](auto x, auto y) { return 1 / std::hypot(x, y); }), .prescribed = nowhere},

    {"erf", unary<mpfr_erf>, screen([](auto x) { return std::erf(x); }), {-6, 6}},
    {.name = "erfc", .exact = unary<mpfr_erfc>, .screen = screen([](auto x) { return std::erfc(x); }),
     .range = {-6, 10}, .prescribed = at_infinity},
    {"tgamma", unary<mpfr_gamma>, screen([](auto x) { return std::tgamma(x); }), {-44, 36}, stepped},
    {.name = "lgamma", .exact = exact_lgamma, .screen = screen([](auto x) { return lgamma(x); }),
     .range = {-20, 20}, .shape = stepped,
     .screen_scale = [](const Arguments& a, double) { return a.x < 0 ? 1.0 : 0.0; }},
};
// clang-format on

} // namespace

std::span<const Reference> elementary_references() {
  return references;
}

} // namespace bif::conform::math
