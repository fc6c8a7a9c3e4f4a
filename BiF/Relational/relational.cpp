// Classification and bitselect. They test bits, which neither fast-math nor flushing can change.

#include "BiF/define_direct.h"
#include "IMF/Exact/order.h"

namespace bif {
namespace {

using imf::infinity;
using imf::magnitude_bits;
using imf::to_bits;

template <class T>
bool isnan(T x) {
  return magnitude_bits(x) > to_bits(infinity<T>);
}

template <class T>
bool isinf(T x) {
  return magnitude_bits(x) == to_bits(infinity<T>);
}

template <class T>
bool isfinite(T x) {
  return magnitude_bits(x) < to_bits(infinity<T>);
}

template <class T>
bool isnormal(T x) {
  return isfinite(x) && magnitude_bits(x) >= to_bits(imf::smallest_normal<T>);
}

template <class T>
bool signbit(T x) {
  return to_bits(x) >= imf::sign_of_bits<T>;
}

template <class T>
T bitselect(T if_clear, T if_set, T mask) {
  if constexpr (__is_integral(T)) {
    return static_cast<T>((if_clear & ~mask) | (if_set & mask));
  } else {
    return imf::from_bits<T>(bitselect(to_bits(if_clear), to_bits(if_set), to_bits(mask)));
  }
}

} // namespace

BIF_FLOATING(BIF_DIRECT_1, isnan, isnan)
BIF_FLOATING(BIF_DIRECT_1, isinf, isinf)
BIF_FLOATING(BIF_DIRECT_1, isfinite, isfinite)
BIF_FLOATING(BIF_DIRECT_1, isnormal, isnormal)
BIF_FLOATING(BIF_DIRECT_1, signbit, signbit)

BIF_FLOATING(BIF_DIRECT_3, bitselect, bitselect)
BIF_SIGNED(BIF_DIRECT_3, bitselect, bitselect)

} // namespace bif
