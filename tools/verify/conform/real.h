// An MPFR number with value semantics, so that a reference reads like its formula.
#pragma once

#include "tools/verify/conform/format.h"

#include <compare>
#include <concepts>
#include <mpfr.h>

namespace bif::conform {

/// Holds its own limbs, so that making one costs no allocation.
class Real {
public:
  /// Holds the product of two doubles exactly, and leaves a formula 63 bits to lose.
  static constexpr mpfr_prec_t precision = 127;

  Real() {
    mpfr_custom_init_set(value_, MPFR_NAN_KIND, 0, precision, limbs_); // NOLINT(bugprone-*)
  }
  Real(double value) : Real() { mpfr_set_d(value_, value, MPFR_RNDN); }
  Real(const Real& other) : Real() { *this = other; }
  ~Real() = default;
  Real& operator=(const Real& other) { // NOLINT(bugprone-unhandled-self-assignment)
    mpfr_set(value_, other.value_, MPFR_RNDN);
    return *this;
  }

  /// A template, so that pointer arithmetic is no candidate for `x + 1`.
  template <std::same_as<mpfr_srcptr> Pointer>
  operator Pointer() const {
    return value_;
  }
  explicit operator double() const { return to_double(); }
  mpfr_ptr get() { return value_; }

  /// Rounded to odd, so that rounding the result again to any format is correct.
  [[nodiscard]] Wide wide() const;
  [[nodiscard]] double to_double() const { return mpfr_get_d(value_, MPFR_RNDN); }
  [[nodiscard]] bool is_nan() const { return (mpfr_nan_p)(value_) != 0; }

private:
  mpfr_t value_;
  mp_limb_t limbs_[(precision + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS];
};

/// Calls an MPFR function: `compute(mpfr_pow, x, y)`.
template <class Function, class... Arguments>
Real compute(Function function, const Arguments&... arguments) {
  Real result;
  function(result.get(), arguments..., MPFR_RNDN);
  return result;
}

/// The same, rounded to odd: an inexact result never looks like a tie, a power of two or zero.
template <class Function, class... Arguments>
Real compute_to_odd(Function function, const Arguments&... arguments) {
  Real result;
  if (function(result.get(), arguments..., MPFR_RNDZ) != 0 &&
      mpfr_min_prec(result) < Real::precision) {
    (mpfr_signbit)(result) != 0 ? mpfr_nextbelow(result.get()) : mpfr_nextabove(result.get());
  }
  return result;
}

Real operator-(const Real& x);
Real operator+(const Real& x, const Real& y);
Real operator-(const Real& x, const Real& y);
Real operator*(const Real& x, const Real& y);
Real operator/(const Real& x, const Real& y);
std::partial_ordering operator<=>(const Real& x, const Real& y);
bool operator==(const Real& x, const Real& y);
Real abs(const Real& x);
Real sqrt(const Real& x);
Real pi();

} // namespace bif::conform
