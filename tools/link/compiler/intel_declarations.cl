// The functions of Intel's OpenCL extensions, from their specifications in the Khronos registry.
// clang declares some of them only in opencl-c.h, which takes four times as long as a small kernel
// to compile, and the rest nowhere. The translator turns a call into an instruction if SPIR-V has
// one, and otherwise into an import that Intel's compiler resolves.
//
// This comes before the user's source but after the user's -D, so parameters have no names, and
// macros have reserved ones.

// Intel's compiler takes half arithmetic without the pragma, so this stays on.
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define __BIF_PURE __attribute__((__overloadable__, __const__))
#define __BIF_GROUP __attribute__((__overloadable__, __convergent__))

// These apply F to the suffix of each vector width.
#define __BIF_TO_8(F, A, B) F(, A, B) F(2, A, B) F(4, A, B) F(8, A, B)
#define __BIF_TO_16(F, A, B) __BIF_TO_8(F, A, B) F(16, A, B)
#define __BIF_EVERY_WIDTH(F, A, B) __BIF_TO_16(F, A, B) F(3, A, B)

#define __BIF_SHUFFLES(N, T, UNUSED)                                                               \
  T##N __BIF_GROUP intel_sub_group_shuffle(T##N, uint);                                            \
  T##N __BIF_GROUP intel_sub_group_shuffle_xor(T##N, uint);                                        \
  T##N __BIF_GROUP intel_sub_group_shuffle_down(T##N, T##N, uint);                                 \
  T##N __BIF_GROUP intel_sub_group_shuffle_up(T##N, T##N, uint);

#define __BIF_SUMS(T, OPERATION)                                                                   \
  T __BIF_GROUP intel_sub_group_reduce_##OPERATION(T);                                             \
  T __BIF_GROUP intel_sub_group_scan_exclusive_##OPERATION(T);                                     \
  T __BIF_GROUP intel_sub_group_scan_inclusive_##OPERATION(T);

#define __BIF_NARROW_TYPE(T)                                                                       \
  __BIF_EVERY_WIDTH(__BIF_SHUFFLES, T, )                                                           \
  T __BIF_GROUP intel_sub_group_broadcast(T, uint);                                                \
  __BIF_SUMS(T, add) __BIF_SUMS(T, min) __BIF_SUMS(T, max)

#define __BIF_BLOCKS_IN(SPACE, N, T, SUFFIX)                                                       \
  T##N __BIF_GROUP intel_sub_group_block_read##SUFFIX##N(const SPACE T*);                          \
  void __BIF_GROUP intel_sub_group_block_write##SUFFIX##N(SPACE T*, T##N);

#define __BIF_BLOCKS_OF(READ, WRITE, N, T, SUFFIX)                                                 \
  T##N __BIF_GROUP intel_sub_group_block_read##SUFFIX##N(READ image2d_t, int2);                    \
  void __BIF_GROUP intel_sub_group_block_write##SUFFIX##N(WRITE image2d_t, int2, T##N);

#ifdef cl_intel_subgroup_local_block_io
#define __BIF_LOCAL_BLOCKS(N, T, SUFFIX) __BIF_BLOCKS_IN(__local, N, T, SUFFIX)
#else
#define __BIF_LOCAL_BLOCKS(N, T, SUFFIX)
#endif

#if __OPENCL_C_VERSION__ < 200
#define __BIF_IMAGE_BLOCKS(N, T, SUFFIX) __BIF_BLOCKS_OF(__read_only, __write_only, N, T, SUFFIX)
#elif defined(__opencl_c_read_write_images)
#define __BIF_IMAGE_BLOCKS(N, T, SUFFIX)                                                           \
  __BIF_BLOCKS_OF(__read_only, __write_only, N, T, SUFFIX)                                         \
  __BIF_BLOCKS_OF(__read_write, __read_write, N, T, SUFFIX)
#else
#define __BIF_IMAGE_BLOCKS(N, T, SUFFIX)
#endif

#define __BIF_BLOCKS(N, T, SUFFIX)                                                                 \
  __BIF_BLOCKS_IN(__global, N, T, SUFFIX)                                                          \
  __BIF_LOCAL_BLOCKS(N, T, SUFFIX) __BIF_IMAGE_BLOCKS(N, T, SUFFIX)

#ifdef cl_intel_subgroups
__BIF_EVERY_WIDTH(__BIF_SHUFFLES, float, )
__BIF_EVERY_WIDTH(__BIF_SHUFFLES, int, )
__BIF_EVERY_WIDTH(__BIF_SHUFFLES, uint, )
__BIF_SHUFFLES(, long, )
__BIF_SHUFFLES(, ulong, )
#ifdef cl_khr_fp16
__BIF_SHUFFLES(, half, )
#endif
#ifdef cl_khr_fp64
__BIF_SHUFFLES(, double, )
#endif
__BIF_TO_8(__BIF_BLOCKS, uint, )
__BIF_TO_8(__BIF_BLOCKS, uint, _ui)
#endif

#ifdef cl_intel_subgroups_char
__BIF_NARROW_TYPE(char)
__BIF_NARROW_TYPE(uchar)
__BIF_TO_16(__BIF_BLOCKS, uchar, _uc)
#endif

#ifdef cl_intel_subgroups_short
__BIF_NARROW_TYPE(short)
__BIF_NARROW_TYPE(ushort)
__BIF_TO_16(__BIF_BLOCKS, ushort, _us)
#endif

#ifdef cl_intel_subgroups_long
__BIF_TO_8(__BIF_BLOCKS, ulong, _ul)
#endif

#ifdef cl_intel_subgroup_buffer_prefetch
#define __BIF_PREFETCH(N, T, SUFFIX)                                                               \
  void __BIF_GROUP intel_sub_group_block_prefetch##SUFFIX##N(const __global T*);
__BIF_TO_16(__BIF_PREFETCH, uchar, _uc)
__BIF_TO_16(__BIF_PREFETCH, ushort, _us)
__BIF_TO_8(__BIF_PREFETCH, uint, _ui)
__BIF_TO_8(__BIF_PREFETCH, ulong, _ul)
#endif

#ifdef cl_intel_split_work_group_barrier
void __BIF_GROUP intel_work_group_barrier_arrive(cl_mem_fence_flags);
void __BIF_GROUP intel_work_group_barrier_wait(cl_mem_fence_flags);
#if __OPENCL_C_VERSION__ >= 200
void __BIF_GROUP intel_work_group_barrier_arrive(cl_mem_fence_flags, memory_scope);
void __BIF_GROUP intel_work_group_barrier_wait(cl_mem_fence_flags, memory_scope);
#endif
#endif

#ifdef cl_intel_bfloat16_conversions
#define __BIF_BFLOAT16(N, UNUSED, ALSO_UNUSED)                                                     \
  ushort##N __BIF_PURE intel_convert_bfloat16##N##_as_ushort##N(float##N);                         \
  float##N __BIF_PURE intel_convert_as_bfloat16##N##_float##N(ushort##N);
__BIF_EVERY_WIDTH(__BIF_BFLOAT16, , )
#endif

#ifdef cl_intel_subgroup_matrix_multiply_accumulate
// A holds the first matrix: as int for sub-groups of 8, and as short for sub-groups of 16.
#define __BIF_MAD(SUM, NAME, A, B) SUM __BIF_GROUP intel_sub_group_##NAME(A, B, SUM);
#define __BIF_MADS(N, A, UNSIGNED_A)                                                               \
  __BIF_MAD(int##N, i8_i8_matrix_mad_k32, A##N, int8)                                              \
  __BIF_MAD(int##N, i8_u8_matrix_mad_k32, A##N, uint8)                                             \
  __BIF_MAD(int##N, u8_i8_matrix_mad_k32, UNSIGNED_A##N, int8)                                     \
  __BIF_MAD(int##N, u8_u8_matrix_mad_k32, UNSIGNED_A##N, uint8)                                    \
  __BIF_MAD(int##N, i4_i4_matrix_mad_k64, A##N, int8)                                              \
  __BIF_MAD(int##N, i4_u4_matrix_mad_k64, A##N, uint8)                                             \
  __BIF_MAD(int##N, u4_i4_matrix_mad_k64, UNSIGNED_A##N, int8)                                     \
  __BIF_MAD(int##N, u4_u4_matrix_mad_k64, UNSIGNED_A##N, uint8)                                    \
  __BIF_MAD(float##N, bf16_bf16_matrix_mad_k16, A##N, int8)                                        \
  __BIF_MAD(float##N, f16_f16_matrix_mad_k16, A##N, int8)
#define __BIF_NARROW_MAD(N, SUM, NAME) __BIF_MAD(SUM##N, NAME, short##N, int8)
__BIF_TO_8(__BIF_MADS, int, uint)
__BIF_TO_8(__BIF_MADS, short, ushort)
__BIF_TO_8(__BIF_NARROW_MAD, short, bf16_bf16_matrix_mad_k16)
#ifdef cl_khr_fp16
__BIF_TO_8(__BIF_NARROW_MAD, half, f16_f16_matrix_mad_k16)
#endif
#endif

#ifdef cl_intel_subgroup_matrix_multiply_accumulate_tf32
float __BIF_GROUP intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float);
float2 __BIF_GROUP intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float2);
float4 __BIF_GROUP intel_sub_group_tf32_tf32_matrix_mad_k8(float2, float8, float4);
float8 __BIF_GROUP intel_sub_group_tf32_tf32_matrix_mad_k8(float4, float8, float8);
#define __BIF_TFLOAT32(N, UNUSED, ALSO_UNUSED)                                                     \
  float##N __BIF_PURE intel_convert_tfloat32##N##_as_float##N(float##N);
__BIF_EVERY_WIDTH(__BIF_TFLOAT32, , )
#endif

#ifdef cl_intel_subgroup_2d_block_io
// A name gives the bits of an element, the rows, the columns, and the count of blocks.
#define __BIF_2D(NAME, T)                                                                          \
  void __BIF_GROUP intel_sub_group_2d_block_##NAME(__global void*, int, int, int, int2,            \
                                                   __private T*);
#define __BIF_2D_PREFETCH(SHAPE)                                                                   \
  void __BIF_GROUP intel_sub_group_2d_block_prefetch_##SHAPE(__global void*, int, int, int, int2);
#define __BIF_2D_READ(SHAPE, T) __BIF_2D(read_##SHAPE, T) __BIF_2D_PREFETCH(SHAPE)
#define __BIF_2D_READS(ROWS)                                                                       \
  __BIF_2D_READ(8b_##ROWS##r32x1c, ushort)                                                         \
  __BIF_2D_READ(8b_##ROWS##r32x2c, ushort)                                                         \
  __BIF_2D_READ(16b_##ROWS##r16x1c, ushort)                                                        \
  __BIF_2D_READ(16b_##ROWS##r16x2c, ushort)                                                        \
  __BIF_2D_READ(32b_##ROWS##r8x1c, uint)                                                           \
  __BIF_2D_READ(32b_##ROWS##r8x2c, uint) __BIF_2D_READ(32b_##ROWS##r16x1c, uint)
#define __BIF_2D_READS_AND_WRITES(ROWS)                                                            \
  __BIF_2D_READS(ROWS)                                                                             \
  __BIF_2D(write_8b_##ROWS##r16x1c, uchar)                                                         \
  __BIF_2D(write_8b_##ROWS##r32x1c, ushort)                                                        \
  __BIF_2D(write_16b_##ROWS##r16x1c, ushort) __BIF_2D(write_32b_##ROWS##r16x1c, uint)
__BIF_2D_READS_AND_WRITES(1)
__BIF_2D_READS_AND_WRITES(2)
__BIF_2D_READS_AND_WRITES(4)
__BIF_2D_READS_AND_WRITES(8)
__BIF_2D_READS(16)
__BIF_2D_READS(32)
__BIF_2D_READ(8b_8r16x4c, uchar)
__BIF_2D_READ(8b_16r16x4c, uchar)
__BIF_2D_READ(8b_32r16x4c, uchar)
__BIF_2D_PREFETCH(8b_32r16x1c)
__BIF_2D_PREFETCH(8b_32r16x2c)
__BIF_2D(read_transform_8b_32r16x1c, uint)
__BIF_2D(read_transform_8b_32r16x2c, uint)
__BIF_2D(read_transform_8b_32r16x4c, uint)
__BIF_2D(read_transform_16b_16r16x1c, uint)
__BIF_2D(read_transform_16b_16r16x2c, uint)
__BIF_2D(read_transform_16b_32r16x1c, uint)
__BIF_2D(read_transform_16b_32r16x2c, uint)
__BIF_2D(read_transpose_32b_16r8x1c, uint)
__BIF_2D(read_transpose_32b_32r8x1c, uint)
#endif
