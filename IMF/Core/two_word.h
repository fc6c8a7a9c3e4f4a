// Double-word arithmetic, for the steps that need about twice the precision. A word is one float or
// one double, and a number is the unevaluated sum of two. It rests on the error-free
// transformations Fast2Sum, 2Sum and TwoProd.
//
// The operators do not renormalise: `lo` may grow to a few ULP of `hi`, and more after a
// cancellation. None of this survives an overflow, and `lo` loses bits once it is subnormal.
#pragma once

#include "Headers/primitives.h"

namespace bif::imf {

template <class T>
struct TwoWord {
  T hi;
  T lo;

  [[nodiscard]] T rounded() const { return hi + lo; }
};

/// For code that serves a tier which carries one word and a tier which carries two.
template <class T>
T rounded(T x) {
  return x;
}

template <class T>
T rounded(TwoWord<T> x) {
  return x.rounded();
}

/// Fast2Sum: x + y exactly, where x is 0 or its exponent is at least y's.
template <class T>
TwoWord<T> ordered_sum(T x, T y) {
  const T hi = x + y;
  return {hi, y - (hi - x)};
}

/// 2Sum: x + y exactly, whichever is larger.
template <class T>
TwoWord<T> exact_sum(T x, T y) {
  const T hi = x + y;
  const T y_part = hi - x;
  return {hi, (x - (hi - y_part)) + (y - y_part)};
}

/// TwoProd, by fma: x y exactly.
template <class T>
TwoWord<T> exact_product(T x, T y) {
  const T hi = x * y;
  return {hi, fma(x, y, -hi)};
}

/// x y + z and its rounding error, as in Fast2Sum. z - (x y + z) must be exact: z is 0, or x y + z
/// is within a factor of 2 of z.
template <class T>
TwoWord<T> ordered_fma(T x, T y, T z) {
  const T hi = fma(x, y, z);
  return {hi, fma(x, y, z - hi)};
}

/// The same value, with `lo` at most half an ULP of `hi`.
template <class T>
TwoWord<T> normalised(TwoWord<T> x) {
  return ordered_sum(x.hi, x.lo);
}

template <class T>
TwoWord<T> ordered_sum(T x, TwoWord<T> y) {
  const TwoWord<T> sum = ordered_sum(x, y.hi);
  return {sum.hi, sum.lo + y.lo};
}

template <class T>
TwoWord<T> ordered_sum(TwoWord<T> x, T y) {
  const TwoWord<T> sum = ordered_sum(x.hi, y);
  return {sum.hi, sum.lo + x.lo};
}

template <class T>
TwoWord<T> ordered_sum(TwoWord<T> x, TwoWord<T> y) {
  const TwoWord<T> sum = ordered_sum(x.hi, y.hi);
  return {sum.hi, sum.lo + (x.lo + y.lo)};
}

template <class T>
TwoWord<T> operator-(TwoWord<T> x) {
  return {-x.hi, -x.lo};
}

template <class T>
TwoWord<T> operator+(TwoWord<T> x, T y) {
  const TwoWord<T> sum = exact_sum(x.hi, y);
  return {sum.hi, sum.lo + x.lo};
}

template <class T>
TwoWord<T> operator+(TwoWord<T> x, TwoWord<T> y) {
  const TwoWord<T> sum = exact_sum(x.hi, y.hi);
  return {sum.hi, sum.lo + (x.lo + y.lo)};
}

template <class T>
TwoWord<T> operator*(TwoWord<T> x, T y) {
  const TwoWord<T> product = exact_product(x.hi, y);
  return {product.hi, fma(x.lo, y, product.lo)};
}

template <class T>
TwoWord<T> operator*(TwoWord<T> x, TwoWord<T> y) {
  const TwoWord<T> product = x * y.hi;
  return {product.hi, fma(x.hi, y.lo, product.lo)};
}

/// x y, rounded once.
template <class T>
T rounded_product(TwoWord<T> x, T y) {
  return fma(x.hi, y, x.lo * y);
}

template <class T>
T rounded_product(TwoWord<T> x, TwoWord<T> y) {
  return fma(x.hi, y.hi, fma(x.hi, y.lo, x.lo * y.hi));
}

/// `condition ? x : y`, as two selects and no branch. By value, two floats would become an i64.
template <class T>
TwoWord<T> select(bool condition, const TwoWord<T>& x, const TwoWord<T>& y) {
  return {condition ? x.hi : y.hi, condition ? x.lo : y.lo};
}

template <class T>
T select(bool condition, T x, T y) {
  return condition ? x : y;
}

} // namespace bif::imf
