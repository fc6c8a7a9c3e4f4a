// The bases of the exponentials and logarithms, and the factors between them.
#pragma once

#include "IMF/Core/numbers_constants.h"

namespace bif::imf {

enum class Base { e, two, ten };

/// One of three constants, by base.
template <Base base, class OfE, class OfTwo, class OfTen>
constexpr auto by_base(OfE of_e, OfTwo of_two, OfTen of_ten) {
  if constexpr (base == Base::e) {
    return of_e;
  } else if constexpr (base == Base::two) {
    return of_two;
  } else {
    return of_ten;
  }
}

template <class T>
constexpr TwoWord<T> exactly_one{1, 0};

/// The base's logarithms of e and of 2, and the inverse of the second.
template <Base base, class T>
constexpr TwoWord<T> log_of_e = by_base<base>(exactly_one<T>, log2_e<T>, log10_e<T>);
template <Base base, class T>
constexpr TwoWord<T> log_of_two = by_base<base>(ln2<T>, exactly_one<T>, log10_2<T>);
template <Base base, class T>
constexpr TwoWord<T> log2_of = by_base<base>(log2_e<T>, exactly_one<T>, log2_10<T>);

} // namespace bif::imf
