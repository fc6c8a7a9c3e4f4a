#include "device.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <stdio.h>
#include <stdlib.h>

static void require(int holds, const char* what) {
  if (!holds) {
    fprintf(stderr, "failed: %s\n", what);
    exit(2);
  }
}

void* read_file(const char* path, size_t* size) {
  FILE* file = fopen(path, "rb");
  require(file != NULL && fseek(file, 0, SEEK_END) == 0, path);
  *size = (size_t)ftell(file);
  void* contents = malloc(*size);
  require(contents != NULL && fseek(file, 0, SEEK_SET) == 0, path);
  require(fread(contents, 1, *size, file) == *size, path);
  fclose(file);
  return contents;
}

static cl_program create_program(cl_context context, const char* code, size_t size) {
  const int is_spirv = size >= 4 && *(const cl_uint*)code == 0x07230203;
  return is_spirv ? clCreateProgramWithIL(context, code, size, NULL)
                  : clCreateProgramWithSource(context, 1, &code, &size, NULL);
}

void run_example(const void* code, size_t size, const char* build_options) {
  cl_platform_id platform;
  cl_device_id device;
  require(clGetPlatformIDs(1, &platform, NULL) == CL_SUCCESS &&
              clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS,
          "finding an OpenCL device");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_program program = create_program(context, code, size);
  require(clBuildProgram(program, 1, &device, build_options, NULL, NULL) == CL_SUCCESS,
          "building the program");

  float x[4] = {1, 2, 3, 4};
  const size_t items = 1;
  cl_kernel kernel = clCreateKernel(program, "example", NULL);
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, NULL);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  require(clSetKernelArg(kernel, 0, sizeof(cl_mem), (const void*)&buffer) == CL_SUCCESS &&
              clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL) ==
                  CL_SUCCESS &&
              clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof x, x, 0, NULL, NULL) ==
                  CL_SUCCESS,
          "running the kernel");
  printf("%.5f %.5f %.5f %.5f\n", x[0], x[1], x[2], x[3]);

  clReleaseCommandQueue(queue);
  clReleaseMemObject(buffer);
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseContext(context);
}
