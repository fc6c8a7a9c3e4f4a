/* driver MODULE.spv [BUILD-OPTIONS]: what a driver does between clCreateProgramWithIL and its own
 * compiler. */
#include "device.h"

#include <bif/bif.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  if (argc < 2) {
    fputs("usage: driver MODULE.spv [BUILD-OPTIONS]\n", stderr);
    return 2;
  }
  size_t size;
  void* module = read_file(argv[1], &size);

  const bif_options options = {.target = BIF_TARGET_GENERIC, .build_options = argv[2]};
  bif_output linked;
  const bif_status status = bif_link(module, size, &options, &linked);
  if (status == BIF_SUCCESS) {
    run_example(linked.words, linked.word_count * sizeof *linked.words, options.build_options);
  } else {
    fprintf(stderr, "%s: %s\n", argv[1], linked.text != NULL ? linked.text : "out of memory");
  }
  bif_release(&linked);
  free(module);
  return status == BIF_SUCCESS ? 0 : 2;
}
