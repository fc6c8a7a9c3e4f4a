#include "tools/verify/conform/real.h"

#include <algorithm>
#include <cmath>

namespace bif::conform {

Wide Real::wide() const {
  if (mpfr_regular_p(value_) == 0) {
    return to_double();
  }
  static_assert(GMP_NUMB_BITS == 64 && sizeof(limbs_) == 16);
  const auto significand = static_cast<Wide>(limbs_[1] | (limbs_[0] != 0 ? 1 : 0));
  // Far outside every format, yet finite and normal in Wide.
  constexpr mpfr_exp_t limit = 8192;
  const auto exponent = static_cast<int>(std::clamp(mpfr_get_exp(value_), -limit, limit));
  return std::ldexp(mpfr_signbit(value_) ? -significand : significand, exponent - 64);
}

Real operator-(const Real& x) {
  return compute(mpfr_neg, x);
}

Real operator+(const Real& x, const Real& y) {
  return compute(mpfr_add, x, y);
}

Real operator-(const Real& x, const Real& y) {
  return compute(mpfr_sub, x, y);
}

Real operator*(const Real& x, const Real& y) {
  return compute(mpfr_mul, x, y);
}

Real operator/(const Real& x, const Real& y) {
  return compute(mpfr_div, x, y);
}

std::partial_ordering operator<=>(const Real& x, const Real& y) {
  return x.is_nan() || y.is_nan() ? std::partial_ordering::unordered : (mpfr_cmp)(x, y) <=> 0;
}

bool operator==(const Real& x, const Real& y) {
  return mpfr_equal_p(x, y) != 0;
}

Real abs(const Real& x) {
  return compute(mpfr_abs, x);
}

Real sqrt(const Real& x) {
  return compute(mpfr_sqrt, x);
}

Real pi() {
  return compute(mpfr_const_pi);
}

} // namespace bif::conform
