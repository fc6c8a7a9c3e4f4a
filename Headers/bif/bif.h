/* libbif: links the OpenCL.std builtins into a SPIR-V module in memory.
 *
 * The builtins are embedded, so there are no files to find. Any thread may call any function. The
 * same input gives the same output. Nothing here prints, aborts or throws. */
#pragma once

/* NOLINTBEGIN(modernize-use-using): this is C. */

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bif_status {
  BIF_SUCCESS = 0,
  BIF_BAD_INPUT = 1,    /* The module or the options; the output's text says why. */
  BIF_OUT_OF_MEMORY = 2 /* The output is empty. */
} bif_status;

enum { BIF_TARGET_GENERIC = 0, BIF_TARGET_INTEL_GPU = 1 };

enum {
  BIF_ACCURACY_LA = 0, /* The tighter of 4 ULP and OpenCL's bound. */
  BIF_ACCURACY_HA = 1, /* 1 ULP. */
  BIF_ACCURACY_EP = 2  /* Half the bits. */
};

enum {
  /* Also replace what a device does in an instruction or two, such as floor and clz. */
  BIF_LINK_PRIMITIVES = 1
};

/* All zeros is the default: generic, la, precise, subnormals kept. */
typedef struct bif_options {
  uint32_t target;   /* A BIF_TARGET_ value. */
  uint32_t accuracy; /* A BIF_ACCURACY_ value. */
  uint32_t flags;    /* 0 or BIF_LINK_PRIMITIVES. */
  /* The program's OpenCL build options as clBuildProgram got them, or NULL. The math options, such
   * as -cl-fast-relaxed-math or -ze-fast-relaxed-math, choose the variant. The others are skipped.
   */
  const char* build_options;
} bif_options;

/* Every call overwrites it. Pass it to bif_release afterwards, whatever the status was. */
typedef struct bif_output {
  uint32_t* words; /* The linked module, in this machine's byte order. */
  size_t word_count;
  char* text; /* An error message or a list; otherwise NULL. */
} bif_output;

/* `module` is `size` bytes, in either byte order and at any alignment. `options` may be NULL. */
bif_status bif_link(const void* module, size_t size, const bif_options* options,
                    bif_output* output);

/* Lists in the output's text what a module leaves to the driver, with a newline after each name:
 * its OpenCL.std instructions outside the linked builtins, and the builtins that it imports. */
bif_status bif_driver_builtins(const void* module, size_t size, bif_output* output);

/* Frees what the output holds and empties it. */
void bif_release(bif_output* output);

/* "major.minor.patch" */
const char* bif_version(void);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-use-using) */
