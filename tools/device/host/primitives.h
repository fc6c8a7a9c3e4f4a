// A target's primitives on the host, under the error model. BIF_HOST_IS_GPU chooses between the
// promises of `generic` and of `intel-gpu`.
#pragma once

#include "tools/device/host/approximations.h"

/// Constant while builtins run, which lets their loops keep it in registers.
extern "C" const bif::host::Settings bif_host_settings;

namespace bif::host {

/// Kernels must allow for an instruction that flushes subnormals.
inline float flushed(float x) {
  return fabs(x) < 0x1p-126f ? copysign(0.0f, x) : x;
}

template <Approximation primitive>
float instruction(float x) {
  return on_gpu<primitive>(bif_host_settings, x);
}

/// OpenCL's division.
inline float loose_quotient(double exact, float input) {
  return within_ulps(exact, 2.5, push(bif_host_settings, reciprocal, input));
}

} // namespace bif::host

namespace bif::target {

#ifdef BIF_HOST_IS_GPU
constexpr bool is_gpu = true;
#else
constexpr bool is_gpu = false;
#endif
constexpr bool takes_shortcuts = !is_gpu;
constexpr bool has_close_exp2 = false;

inline float sqrt(float x) {
  return host::instruction<host::sqrt>(x);
}

inline float reciprocal(float x) {
  return is_gpu ? host::flushed(host::instruction<host::reciprocal>(host::flushed(x)))
                : host::loose_quotient(1.0 / x, x);
}

inline float divide(float x, float y) {
  return is_gpu ? x * reciprocal(y) : host::loose_quotient(double{x} / y, x + y);
}

#ifdef BIF_HOST_IS_GPU
// clang-format off
inline float rsqrt(float x) { return host::instruction<host::rsqrt>(host::flushed(x)); }
inline float exp2(float x)  { return host::flushed(host::instruction<host::exp2>(x)); }
inline float log2(float x)  { return host::instruction<host::log2>(host::flushed(x)); }
inline float sin(float x)   { return host::instruction<host::sin>(x); }
inline float cos(float x)   { return host::instruction<host::cos>(x); }
// clang-format on
#endif

} // namespace bif::target
