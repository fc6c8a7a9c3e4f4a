#include "BiF/define.h"
#include "IMF/Gamma/lgamma.h"
#include "IMF/Gamma/tgamma.h"

#define BIF_WITH_SIGN(name, T, t, kernel)                                                          \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _##t##_p0i32, )(T x, i32 * sign_out) {                      \
    const auto [value, sign] = kernel(widen(x));                                                   \
    *sign_out = sign;                                                                              \
    return static_cast<T>(value);                                                                  \
  }

namespace bif {

BIF_PRECISE(BIF_UNARY, lgamma)
BIF_PRECISE(BIF_WITH_SIGN, lgamma_r)
BIF_PRECISE(BIF_UNARY, tgamma)

} // namespace bif
