// All that kernels ask of a device. The build names the target's header in BIF_TARGET_HEADER.
//
// The host build also names BIF_MODEL_HEADER. The target's header then gives only its capabilities,
// and the model defines the primitives.
#pragma once

#include "Headers/marks.h"
#include "Headers/spirv.h"

namespace bif {

// Exact on every target.
// clang-format off
template <class T> T fma(T x, T y, T z) { return __builtin_elementwise_fma(x, y, z); }
template <class T> T fabs(T x)          { return __builtin_elementwise_abs(x); }
template <class T> T copysign(T x, T y) { return __builtin_elementwise_copysign(x, y); }
template <class T> T fmin(T x, T y)     { return __builtin_elementwise_min(x, y); }
template <class T> T fmax(T x, T y)     { return __builtin_elementwise_max(x, y); }
template <class T> T floor(T x)         { return __builtin_elementwise_floor(x); }
template <class T> T ceil(T x)          { return __builtin_elementwise_ceil(x); }
template <class T> T rint(T x)          { return __builtin_elementwise_rint(x); }
template <class T> T trunc(T x)         { return __builtin_elementwise_trunc(x); }
// clang-format on

namespace target {

/// What a target offers beyond the least that OpenCL promises. Its header sets those that hold in
/// a constant `has`, and a kernel asks for one as `target::has.half_fma`. Kernels are right on a
/// target that sets none.
struct Capabilities {
  /// It has rsqrt(), exp2(), log2(), sin() and cos() below, each as about one instruction. Kernels
  /// that use them count on `close_reciprocal` too.
  bool approximate_instructions = false;
  /// Its exp2() is within 2.5 ULP, which leaves room for a rounded argument in a bound of 3.
  bool close_exp2 = false;
  /// Its reciprocal() is within 1 ULP, and its divide() is the product with that.
  bool close_reciprocal = false;

  /// Its division of doubles is faster than refining a float reciprocal.
  bool fast_double_division = false;
  /// Its square root of a double is faster than refining a float estimate.
  bool fast_double_sqrt = false;
  /// Its rint(), floor(), ceil() and trunc() of a double are faster than a few additions.
  bool fast_double_rounding = false;
  /// It works on all 64 bits of a double as cheaply as on the upper 32.
  bool fast_64_bit_integers = false;

  /// Its fmin() and fmax() are no slower than a comparison and a select.
  bool fast_min_max = false;
  /// Whenever the device flushes subnormals, its fmin() and fmax() flush their results.
  bool flushing_min_max = false;

  /// Its fma() of halves rounds once. A processor computes it in float, and so rounds twice.
  bool half_fma = false;
  /// It converts between half and float in one instruction, which keeps subnormal halves unless
  /// the device is told to flush.
  bool half_conversions = false;
  /// When it is told to flush, its arithmetic flushes subnormal halves as well as floats.
  bool half_flushing = false;

  /// Other threads fill the wait for a result, so a chain of dependent steps costs only its count.
  bool hidden_latency = false;
  /// A branch round the few steps that only extreme inputs need saves time.
  bool cheap_branches = false;
};

// The float operations that do not round exactly, with the errors that kernels must allow for.
// Each target's header defines them.

/// 3 ULP.
inline float sqrt(float x);
/// 2.5 ULP. With `close_reciprocal` 1 ULP, but a subnormal argument or result may be flushed.
inline float reciprocal(float x);
/// 2.5 ULP, where 1 / y is normal.
inline float divide(float x, float y);

// Only with `approximate_instructions`. Subnormal arguments and results may be flushed. Results
// that are infinite or NaN are as IEEE 754 has them.

/// 2 ULP.
float rsqrt(float x);
/// 3 ULP, and exact at 0.
float exp2(float x);
/// Absolute 2^-21 on [0.5, 2], even at 1; relative 2^-21 elsewhere.
float log2(float x);
/// Absolute 2^-11 on [-pi, pi].
float sin(float x);
/// Absolute 2^-11 on [-pi, pi].
float cos(float x);

} // namespace target
} // namespace bif

#include BIF_TARGET_HEADER
#ifdef BIF_MODEL_HEADER
#include BIF_MODEL_HEADER
#endif

static_assert(bif::target::has.close_reciprocal || !bif::target::has.approximate_instructions,
              "a target with approximate_instructions needs close_reciprocal");
static_assert(bif::target::has.approximate_instructions || !bif::target::has.close_exp2,
              "a target with close_exp2 needs approximate_instructions");
