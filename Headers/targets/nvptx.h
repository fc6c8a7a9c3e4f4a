// NVIDIA GPUs. The PTX manual bounds each of these instructions at least as tightly as
// primitives.h does. Its ex2 is within 2 ULP of the correctly rounded result.
#pragma once

namespace bif::target {

constexpr Capabilities has{
    .approximate_instructions = true,
    .close_exp2 = true,
    .close_reciprocal = true,
    .fast_min_max = true,
    .flushing_min_max = true,
    .half_fma = true,
    .half_conversions = true,
    .half_flushing = true,
    .hidden_latency = true,
    .cheap_branches = true,
};

#ifndef BIF_MODEL_HEADER
// clang-format off
inline float sqrt(float x)            { return __nvvm_sqrt_approx_f(x); }
inline float reciprocal(float x)      { return __nvvm_rcp_approx_ftz_f(x); }
inline float divide(float x, float y) { return x * reciprocal(y); }
inline float rsqrt(float x)           { return __nvvm_rsqrt_approx_ftz_f(x); }
inline float exp2(float x)            { return __nvvm_ex2_approx_ftz_f(x); }
inline float log2(float x)            { return __nvvm_lg2_approx_ftz_f(x); }
inline float sin(float x)             { return __nvvm_sin_approx_ftz_f(x); }
inline float cos(float x)             { return __nvvm_cos_approx_ftz_f(x); }
// clang-format on
#endif

} // namespace bif::target
