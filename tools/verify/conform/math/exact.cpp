// The references of the functions that are exact or round once.
#include "tools/verify/conform/math/reference.h"

#include <climits>
#include <cmath>

namespace bif::conform::math {
namespace {

using enum Shape;
using enum Prescribed;

/// A function whose value on a float, or on a double, is exact in double.
template <double (*function)(double)>
constexpr Reference exact_in_double(std::string_view name, Shape shape = smooth) {
  return {name,
          [](const Arguments& a) { return Real(function(a.x)); },
          {.narrow = [](double x, double) { return function(x); }},
          {},
          shape};
}

template <double (*function)(double, double)>
constexpr Reference choice(std::string_view name) {
  return {.name = name,
          .exact = [](const Arguments& a) { return Real(function(a.x, a.y)); },
          .open_zero = OpenZero::between_zeros};
}

// The C library's fmax and fmin return NaN for a signalling NaN, so they are written out.
double maximum(double x, double y) {
  return std::isnan(x) || x < y ? y : x;
}

double minimum(double x, double y) {
  return std::isnan(x) || y < x ? y : x;
}

double maxmag(double x, double y) {
  return std::fabs(x) > std::fabs(y) ? x : std::fabs(y) > std::fabs(x) ? y : maximum(x, y);
}

double minmag(double x, double y) {
  return std::fabs(x) < std::fabs(y) ? x : std::fabs(y) < std::fabs(x) ? y : minimum(x, y);
}

double significand(double x) {
  int exponent = 0;
  return std::frexp(x, &exponent);
}

double frexp_exponent(double x) {
  return x != 0 && std::isfinite(x) ? std::ilogb(x) + 1 : 0;
}

/// OpenCL C defines FP_ILOGB0 as INT_MIN and FP_ILOGBNAN as INT_MAX.
double ilogb(double x) {
  return x == 0 ? INT_MIN : std::isfinite(x) ? std::ilogb(x) : INT_MAX;
}

double modf(double x) {
  return std::copysign(std::isinf(x) ? 0 : x - std::trunc(x), x);
}

/// NaN where the specification leaves the sign open.
double gamma_sign(double x) {
  if (std::isnan(x) || x == -HUGE_VAL) {
    return NAN;
  }
  if (x > 0) {
    return 1;
  }
  return x == std::floor(x) ? 0 : std::fmod(std::floor(x), 2) == 0 ? 1 : -1;
}

template <class T>
T fract(double x, const Format& format) {
  if (x == 0 || std::isinf(x)) {
    return std::copysign(0, x);
  }
  const T below_one = format.decode(format.encode(1) - 1);
  const T fraction = T(x) - std::floor(x);
  return fraction > below_one ? below_one : fraction;
}

Real fdim(const Arguments& a) {
  return a.x <= a.y ? Real(0) : binary<mpfr_sub>(a);
}

Real fma(const Arguments& a) {
  return compute_to_odd(mpfr_fma, Real(a.x), Real(a.y), Real(a.z));
}

Real multiply_then_add(const Arguments& a, bool flushed) {
  const Wide product = binary<mpfr_mul>(a).wide();
  const bool vanishes = flushed && std::fabs(product) < a.format.min_normal();
  return compute_to_odd(mpfr_add, Real(vanishes ? 0 : a.format.round(product)), Real(a.z));
}

Real ldexp(const Arguments& a) {
  return compute(mpfr_mul_2si, Real(a.x), static_cast<long>(a.y));
}

Real nextafter(const Arguments& a, bool flushed) {
  if (std::isnan(a.x) || std::isnan(a.y)) {
    return {};
  }
  if (a.x == a.y) {
    return a.y;
  }
  if (a.x == 0) {
    return std::copysign(flushed ? a.format.min_normal() : a.format.decode(1), a.y);
  }
  const Bits bits = a.format.encode(a.x);
  return a.format.decode((a.x < a.y) == (a.x > 0) ? bits + 1 : bits - 1);
}

/// The low bits of the quotient that `remainder` rounds, with its sign; 0 beside a NaN.
Real low_quotient(const Arguments& a) {
  long low_bits = 0;
  const Real remainder = compute(mpfr_remquo, &low_bits, Real(a.x), Real(a.y));
  const double magnitude = remainder.is_nan() ? 0 : static_cast<double>(std::abs(low_bits % 128));
  return std::signbit(a.x) == std::signbit(a.y) ? magnitude : -magnitude;
}

// clang-format off
constexpr Reference references[] = {
    exact_in_double<std::ceil>("ceil", stepped),
    exact_in_double<std::floor>("floor", stepped),
    exact_in_double<std::rint>("rint", stepped),
    exact_in_double<std::round>("round", stepped),
    exact_in_double<std::trunc>("trunc", stepped),
    exact_in_double<modf>("modf", stepped),
    exact_in_double<gamma_sign>("gamma sign", stepped),
    exact_in_double<std::fabs>("fabs"),
    exact_in_double<std::logb>("logb"),
    exact_in_double<ilogb>("ilogb"),
    exact_in_double<significand>("frexp"),
    exact_in_double<frexp_exponent>("frexp exponent"),
    choice<maximum>("fmax"),
    choice<minimum>("fmin"),
    choice<maxmag>("maxmag"),
    choice<minmag>("minmag"),
    {"fract", [](const Arguments& a) { return fract<Real>(a.x, a.format); },
     {.narrow = [](double x, double) { return fract<double>(x, f32); }}, {}, stepped},
    {"copysign", [](const Arguments& a) { return Real(std::copysign(a.x, a.y)); }},
    {"nan", [](const Arguments&) { return Real(); }},
    {"fdim", fdim},
    {.name = "fmod", .exact = binary<mpfr_fmod>, .shape = quotient},
    {.name = "remainder", .exact = binary<mpfr_remainder>, .shape = quotient},
    {.name = "quotient", .exact = low_quotient, .shape = quotient},
    {.name = "ldexp", .exact = ldexp, .shape = scaling},
    {.name = "fma", .exact = fma, .shape = product_sum},
    {.name = "mad", .exact = fma, .shape = product_sum, .alternative = multiply_then_add},
    {.name = "nextafter", .exact = [](const Arguments& a) { return nextafter(a, false); },
     .alternative = nextafter},
};
// clang-format on

} // namespace

std::span<const Reference> exact_references() {
  return references;
}

} // namespace bif::conform::math
