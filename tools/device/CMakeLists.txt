add_subdirectory(host)
add_subdirectory(xe)

# Drivers and Level Zero's loader are opened at run time. The build needs only their headers.
find_path(BIF_OPENCL_INCLUDE_DIR CL/cl_icd.h REQUIRED)
find_path(BIF_LEVEL_ZERO_INCLUDE_DIR ze_api.h PATHS /usr/include PATH_SUFFIXES level_zero)
cmake_path(GET BIF_OPENCL_INCLUDE_DIR PARENT_PATH opencl_prefix)

# The OpenCL back end is apart, because the tests' Level Zero driver is built on it.
add_library(bif_opencl STATIC opencl.cpp opencl_drivers.cpp)
target_include_directories(bif_opencl SYSTEM PRIVATE ${BIF_OPENCL_INCLUDE_DIR})
target_compile_definitions(bif_opencl PRIVATE
  BIF_OPENCL_VENDORS="${opencl_prefix}/etc/OpenCL/vendors")
target_link_libraries(bif_opencl PUBLIC bif_support PRIVATE ${CMAKE_DL_LIBS})
# Intel's CPU runtime needs the environment's libstdc++, and a process holds only one.
target_link_options(bif_opencl INTERFACE LINKER:-rpath,${opencl_prefix}/lib)

add_library(bif_device STATIC
  callee.cpp devices.cpp host_executor.cpp kernel_executor.cpp modules.cpp ptx.cpp
  test_kernels.cpp window.cpp xe_device.cpp)
target_link_libraries(bif_device PUBLIC bif_catalogue bif_xe
                                 PRIVATE bif_compiler bif_linker bif_opencl bif_tiers)

if(BIF_LEVEL_ZERO_INCLUDE_DIR)
  target_sources(bif_device PRIVATE level_zero.cpp level_zero_drivers.cpp)
  target_include_directories(bif_device SYSTEM PRIVATE ${BIF_LEVEL_ZERO_INCLUDE_DIR})
else()
  message(STATUS "No Level Zero headers (Debian's libze-dev): building without that back end")
  target_sources(bif_device PRIVATE level_zero_absent.cpp)
endif()
