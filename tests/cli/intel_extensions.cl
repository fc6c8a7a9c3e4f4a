// A call from each family of Intel's extensions.
#define KERNEL __attribute__((intel_reqd_sub_group_size(16))) kernel void

KERNEL shuffles(global float4* f, global short* s, global char* c, global half* h) {
  const uint i = get_sub_group_local_id();
  f[i] = intel_sub_group_shuffle_down(f[i], f[i + 16], 1u) + sub_group_reduce_add(f[i].x);
  s[i] = intel_sub_group_shuffle_xor(s[i], 1u) + intel_sub_group_reduce_max(s[i]);
  c[i] = intel_sub_group_broadcast(c[i], 3u) + intel_sub_group_scan_inclusive_add(c[i]);
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
  h[i] = intel_sub_group_shuffle(h[i], 2u);
}

KERNEL blocks(global uint* p, global uchar* c, global ulong* l, local ushort* s,
              read_only image2d_t image) {
  intel_sub_group_block_prefetch_ui2(p);
  intel_sub_group_block_write2(p, intel_sub_group_block_read2(image, (int2)0));
  intel_sub_group_block_write_uc16(c + 256, intel_sub_group_block_read_uc16(c));
  intel_work_group_barrier_arrive(CLK_LOCAL_MEM_FENCE);
  intel_sub_group_block_write_ul(l, intel_sub_group_block_read_us(s));
  intel_work_group_barrier_wait(CLK_LOCAL_MEM_FENCE);
}

KERNEL matrices(global void* m, global int8* b, global float8* f, int size) {
  const uint i = get_sub_group_local_id();
  ushort a[8];
  intel_sub_group_2d_block_prefetch_16b_8r16x1c(m, size, size, size, (int2)(0, 8));
  intel_sub_group_2d_block_read_16b_8r16x1c(m, size, size, size, (int2)0, a);
  f[i] = intel_sub_group_bf16_bf16_matrix_mad_k16(as_short8(vload8(0, a)), b[i], f[i]);
  f[i] = intel_sub_group_tf32_tf32_matrix_mad_k8(f[i].lo, f[i], f[i]);
  vstore8(intel_convert_bfloat168_as_ushort8(f[i]), 0, a);
  intel_sub_group_2d_block_write_16b_8r16x1c(m, size, size, size, (int2)0, a);
}

KERNEL assembly(global int* p) {
  int copy;
  __asm__ volatile("mov (M1, 16) %0(0,0)<1> %1(0,0)<1;1,0>"
                   : "=rw"(copy)
                   : "rw"(p[get_global_id(0)]));
  p[get_global_id(0) + 16] = copy;
}
