/* run FILE: runs SPIR-V or OpenCL C as it is, to try what the other examples make. */
#include "device.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  if (argc != 2) {
    fputs("usage: run FILE\n", stderr);
    return 2;
  }
  size_t size;
  void* code = read_file(argv[1], &size);
  run_example(code, size, NULL);
  free(code);
  return 0;
}
