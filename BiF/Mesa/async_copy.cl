// async_work_group_strided_copy, which Mesa looks up beside the math functions. The work-items
// share the copy and finish it at once, so Mesa's wait is only a barrier.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

static size_t place_in_group(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) +
         get_local_id(0);
}

static size_t group_size(void) {
  return get_local_size(0) * get_local_size(1) * get_local_size(2);
}

// The stride applies to the side that is in global memory.
#define COPY(T, TO, to_index, FROM, from_index)                                                    \
  __attribute__((overloadable)) event_t async_work_group_strided_copy(                             \
      TO T* to, const FROM T* from, size_t count, size_t stride, event_t event) {                  \
    for (size_t i = place_in_group(); i < count; i += group_size()) {                              \
      to[to_index] = from[from_index];                                                             \
    }                                                                                              \
    return event;                                                                                  \
  }

#define BOTH_WAYS(T) COPY(T, local, i, global, i* stride) COPY(T, global, i* stride, local, i)

// Mesa names every integer as unsigned, and three lanes as four.
#define EVERY_WIDTH(T) BOTH_WAYS(T) BOTH_WAYS(T##2) BOTH_WAYS(T##4) BOTH_WAYS(T##8) BOTH_WAYS(T##16)

EVERY_WIDTH(uchar)
EVERY_WIDTH(ushort)
EVERY_WIDTH(uint)
EVERY_WIDTH(ulong)
EVERY_WIDTH(half)
EVERY_WIDTH(float)
EVERY_WIDTH(double)
