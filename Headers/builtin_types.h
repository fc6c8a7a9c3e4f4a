// What the generated <bif/builtins.h> declares the builtins with, in OpenCL C and in C++.
#pragma once

// The types of OpenCL C at every width, as bif_float, bif_float2 and so on.
#define BIF_TYPES(name, type)                                                                      \
  typedef type bif_##name;                                                                         \
  typedef type bif_##name##2 __attribute__((ext_vector_type(2)));                                  \
  typedef type bif_##name##3 __attribute__((ext_vector_type(3)));                                  \
  typedef type bif_##name##4 __attribute__((ext_vector_type(4)));                                  \
  typedef type bif_##name##8 __attribute__((ext_vector_type(8)));                                  \
  typedef type bif_##name##16 __attribute__((ext_vector_type(16)));

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
BIF_TYPES(char, char)
BIF_TYPES(half, half)
#define BIF_PRIVATE __private
#define BIF_GLOBAL __global
#define BIF_CONSTANT __constant
#define BIF_LOCAL __local
#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_generic_address_space)
#define BIF_GENERIC __generic
#endif
#else
BIF_TYPES(char, signed char)
BIF_TYPES(half, _Float16)
#define BIF_PRIVATE
#define BIF_GLOBAL __attribute__((opencl_global))
#define BIF_CONSTANT __attribute__((opencl_constant))
#define BIF_LOCAL __attribute__((opencl_local))
#define BIF_GENERIC __attribute__((opencl_generic))
#endif

BIF_TYPES(uchar, unsigned char)
BIF_TYPES(short, short)
BIF_TYPES(ushort, unsigned short)
BIF_TYPES(int, int)
BIF_TYPES(uint, unsigned)
BIF_TYPES(long, long)
BIF_TYPES(ulong, unsigned long)
BIF_TYPES(float, float)
BIF_TYPES(double, double)
#undef BIF_TYPES

#ifdef __cplusplus
#define BIF_C_LINKAGE extern "C"
#else
#define BIF_C_LINKAGE
#endif

// An overloaded name is given its symbol, because C++ would mangle half and char in its own way.
#ifdef BIF_LEGACY_NAMES
#define SPIRV_OCL_BUILTIN(name, legacy_suffix, suffix) __builtin_spirv_OpenCL_##name##legacy_suffix
#define BIF_BUILTIN(result, legacy, overloaded, parameters, symbol)                                \
  BIF_C_LINKAGE result legacy parameters
#else
#define SPIRV_OCL_BUILTIN(name, legacy_suffix, suffix) __spirv_ocl_##name##suffix
#define BIF_BUILTIN(result, legacy, overloaded, parameters, symbol)                                \
  __attribute__((overloadable)) result overloaded parameters __asm__(symbol)
#endif
