// Intel GPUs. In IGC each of these LLVM intrinsics is one instruction of the extended math unit.
#pragma once

namespace bif::target {

constexpr Capabilities has{
    .approximate_instructions = true,
    .close_reciprocal = true,
    .fast_min_max = true,
    .flushing_min_max = true,
    .half_fma = true,
    .half_conversions = true,
    .half_flushing = true,
    .hidden_latency = true,
};

#ifndef BIF_MODEL_HEADER
// clang-format off
inline float sqrt(float x)            { return __builtin_sqrtf(x); }
inline float reciprocal(float x)      { return 1.0f / x; }
inline float divide(float x, float y) { return x * reciprocal(y); }
inline float exp2(float x)            { return __builtin_exp2f(x); }
inline float log2(float x)            { return __builtin_log2f(x); }
inline float sin(float x)             { return __builtin_sinf(x); }
inline float cos(float x)             { return __builtin_cosf(x); }
// clang-format on

inline float rsqrt(float x) {
  BIF_FUSE_INTO_RSQRT;
  return 1.0f / __builtin_sqrtf(x);
}
#endif

} // namespace bif::target
