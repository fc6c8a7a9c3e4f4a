// Any OpenCL device: only what the specification promises of division and the square root. Its
// capabilities concern speed alone, and are a CPU's.
#pragma once

namespace bif::target {

constexpr Capabilities has{
    .fast_double_division = true,
    .fast_double_sqrt = true,
    .fast_double_rounding = true,
    .fast_64_bit_integers = true,
    .cheap_branches = true,
};

#ifndef BIF_MODEL_HEADER
// clang-format off
inline float sqrt(float x)            { return __builtin_sqrtf(x); }
inline float reciprocal(float x)      { return 1.0f / x; }
inline float divide(float x, float y) { return x / y; }
// clang-format on
#endif

} // namespace bif::target
