// The contract with the compiler: how builtins are named, their scalar types, and the flags that
// choose between their variants.
#pragma once

/// Names a builtin: the overloaded `__spirv_ocl_atan2` or, with BIF_LEGACY_NAMES defined, the
/// unmangled `__builtin_spirv_OpenCL_atan2_f32_f32`.
#ifdef BIF_LEGACY_NAMES
#define SPIRV_OCL_BUILTIN(name, legacy_suffix, suffix) __builtin_spirv_OpenCL_##name##legacy_suffix
#define BIF_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define SPIRV_OCL_BUILTIN(name, legacy_suffix, suffix) __spirv_ocl_##name##suffix
#define BIF_EXPORT __attribute__((visibility("default")))
#endif

/// The constant address space, where the machine has one.
#if defined(__SPIR__) || defined(__NVPTX__)
#define BIF_CONSTANT __attribute__((opencl_constant))
#else
#define BIF_CONSTANT
#endif

// Each flag in IGC's older and newer spelling. The consumer defines them; they default to 0.
extern "C" {
extern BIF_CONSTANT const int __FastRelaxedMath, __APIRS, __FlushDenormals;
extern BIF_CONSTANT const bool __bif_flag_FastRelaxedMath, __bif_flag_APIRS,
    __bif_flag_FlushDenormals;
}

namespace bif {

using half = _Float16;
using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long;
using u64 = unsigned long;

/// Whether the specification's relaxed table applies.
inline bool relaxed_math() {
  return (__FastRelaxedMath != 0 || __bif_flag_FastRelaxedMath) && __APIRS == 0 &&
         !__bif_flag_APIRS;
}

/// Whether subnormals may be taken for zero. The device may still keep them.
inline bool flush_denormals() {
  return __FlushDenormals != 0 || __bif_flag_FlushDenormals;
}

} // namespace bif
