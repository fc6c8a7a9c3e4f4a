// A target's primitives on the host, under the error model. Headers/primitives.h includes this
// after the target's own header, whose capabilities say which promises to model.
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

static_assert(!has.close_exp2,
              "the model's exp2 errs by 3 ULP, so it cannot stand for a closer one");

inline float sqrt(float x) {
  return host::instruction<host::sqrt>(x);
}

inline float reciprocal(float x) {
  return has.close_reciprocal ? host::flushed(host::instruction<host::reciprocal>(host::flushed(x)))
                              : host::loose_quotient(1.0 / x, x);
}

inline float divide(float x, float y) {
  return has.close_reciprocal ? x * reciprocal(y) : host::loose_quotient(double{x} / y, x + y);
}

// clang-format off
inline float rsqrt(float x) { return host::instruction<host::rsqrt>(host::flushed(x)); }
inline float exp2(float x)  { return host::flushed(host::instruction<host::exp2>(x)); }
inline float log2(float x)  { return host::instruction<host::log2>(host::flushed(x)); }
inline float sin(float x)   { return host::instruction<host::sin>(x); }
inline float cos(float x)   { return host::instruction<host::cos>(x); }
// clang-format on

} // namespace bif::target
