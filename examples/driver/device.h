/* The part of the examples that has nothing to do with BiF. Any failure ends the program. */
#pragma once

#include <stddef.h>

/* The caller frees the contents. */
void* read_file(const char* path, size_t* size);

/* Builds SPIR-V or OpenCL C on the first OpenCL device, runs its kernel `example` on the float4
 * (1, 2, 3, 4), and prints the result. */
void run_example(const void* code, size_t size, const char* build_options);
