// The host build's loops over the geometric builtins on vectors. codegen/passes writes those of the
// scalar builtins, but the host's calling convention hides a vector's type from it.

#include "BiF/Geometric/geometric.h"

#include "BiF/Geometric/overloads.h"

namespace bif {
namespace {

using vector::Lane;
using vector::width;

/// Arrays hold packed lanes.
template <class V>
V load(const void* array, u64 index) {
  return vector::generate<V>(
      [&](int i) { return static_cast<const Lane<V>*>(array)[index * width<V> + i]; });
}

template <class V>
void store(void* array, u64 index, V value) {
  vector::unroll<width<V>>(
      [&](int i) { static_cast<Lane<V>*>(array)[index * width<V> + i] = vector::lane(value, i); });
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

#define BIF_BATCH(symbol, call)                                                                    \
  BIF_EXPORT void bif_batch___builtin_spirv_OpenCL_##symbol(void* results, void* const* arrays,    \
                                                            u64 count) {                           \
    for (u64 i = 0; i < count; ++i) {                                                              \
      store(results, i, call);                                                                     \
    }                                                                                              \
  }

#define BIF_BATCH_1(name, V, t, kernel) BIF_BATCH(name##_##t, kernel(load<V>(arrays[0], i)))
#define BIF_BATCH_2(name, V, t, kernel)                                                            \
  BIF_BATCH(name##_##t##_##t, kernel(load<V>(arrays[0], i), load<V>(arrays[1], i)))

// NOLINTEND(bugprone-macro-parentheses)

BIF_GEOMETRIC_VECTORS(BIF_BATCH_1, BIF_BATCH_2)

} // namespace bif
