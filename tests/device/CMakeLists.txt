find_package(PNG REQUIRED)

bif_add_test(device_test SOURCES demo_test.cpp devices_test.cpp executor_test.cpp ptx_test.cpp
                         LIBRARIES bif_device PNG::PNG)
target_compile_definitions(device_test PRIVATE
  BIF_PROGRAM="$<TARGET_FILE:bif>" BIF_DEMO="$<TARGET_FILE:mandelbulb>"
  BIF_DEMO_KERNEL="${PROJECT_SOURCE_DIR}/examples/mandelbulb/mandelbulb.cl")
add_dependencies(device_test bif bif-full bif-host-generic bif-host-intel-gpu bif_libraries
                 mandelbulb)
