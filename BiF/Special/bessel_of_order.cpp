#include "BiF/define.h"
#include "IMF/Bessel/any_order.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define BIF_ORDER_FIRST(name, T, t, kernel)                                                        \
  BIF_EXPORT T SPIRV_OCL_BUILTIN(name, _i32_##t, )(i32 n, T x) {                                   \
    return static_cast<T>(kernel(n, widen(x)));                                                    \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace bif {

BIF_PRECISE(BIF_ORDER_FIRST, jn)
BIF_PRECISE(BIF_ORDER_FIRST, yn)

} // namespace bif
