// Exact reductions, and the arguments that are hardest to reduce.
#pragma once

#include "tests/IMF/Core/model.h"

#include <limits>
#include <mpfr.h>
#include <vector>

namespace bif::test {

/// An MPFR number that keeps 250 bits of the fraction of any double over pi.
class Wide {
public:
  explicit Wide(double value) {
    mpfr_init2(value_, 1280);
    mpfr_set_d(value_, value, MPFR_RNDN);
  }
  Wide(const Wide&) = delete;
  Wide& operator=(const Wide&) = delete;
  ~Wide() { mpfr_clear(value_); }

  template <class Function, class... Operands>
  Wide& apply(Function function, const Operands&... operands) {
    function(value_, value_, operands..., MPFR_RNDN);
    return *this;
  }

  /// Takes off the nearest multiple of `step`, and gives the low bits of that multiple.
  long reduce(const Wide& step) {
    long multiple = 0;
    mpfr_remquo(value_, &multiple, value_, step, MPFR_RNDN);
    return multiple;
  }

  operator mpfr_srcptr() const { return value_; }
  [[nodiscard]] long double rounded() const { return mpfr_get_ld(value_, MPFR_RNDN); }

private:
  mpfr_t value_;
};

/// pi / 2.
inline const Wide& quadrant() {
  static Wide zero(0);
  static const Wide& angle = zero.apply(mpfr_acos);
  return angle;
}

/// For each ULP from 2^-precision up, the numbers that come nearest to a multiple of pi / 4, and
/// some that come less near. Their significands are the denominators of the convergents of ULP /
/// (pi / 4).
template <class T>
std::vector<T> hardest_angles() {
  using Limits = std::numeric_limits<T>;
  const long double top = std::ldexp(1.0L, Limits::digits);
  std::vector<T> angles;
  for (int exponent = -Limits::digits; exponent <= Limits::max_exponent - Limits::digits;
       ++exponent) {
    Wide fraction(std::ldexp(2.0, exponent));
    fraction.apply(mpfr_div, quadrant()).apply(mpfr_frac);
    std::vector<long double> denominators{0, 1};
    while (denominators.back() < top) {
      fraction.apply(mpfr_pow_si, -1);
      denominators.push_back(std::floor(fraction.rounded()) * denominators.back() +
                             denominators.end()[-2]);
      fraction.apply(mpfr_frac);
    }
    for (const long double denominator : denominators) {
      if (denominator < top && denominator > top / 0x1p20L) {
        // The largest multiples that fit. One is even, and so near a multiple of pi / 2.
        const long double last = std::floor((top - 1) / denominator);
        for (const long double multiple : {1.0L, last - 1, last}) {
          angles.push_back(static_cast<T>(std::ldexp(denominator * multiple, exponent)));
        }
      }
    }
  }
  std::erase_if(angles, [](T x) { return x < 1; });
  return angles;
}

/// Those and some at random, moderate and huge, with random signs.
template <class T>
const std::vector<T>& test_angles() {
  static const std::vector<T> angles = [] {
    std::vector<T> all = hardest_angles<T>();
    std::mt19937 random(5);
    for (int i = 0; i < 5000; ++i) {
      all.push_back(log_uniform<T>(random, 0, 34));
      all.push_back(log_uniform<T>(random, 0, std::numeric_limits<T>::max_exponent));
    }
    for (T& x : all) {
      x = random() % 2 == 0 ? x : -x;
    }
    all.push_back(std::numeric_limits<T>::max());
    return all;
  }();
  return angles;
}

} // namespace bif::test
