bif_add_test(xe_test
  SOURCES command_test.cpp context_test.cpp driver_builtins_test.cpp driver_options_test.cpp
          fault_test.cpp random_kernel.cpp same_bits_test.cpp
  LIBRARIES bif_conform bif_device bif_linker bif_measure)
target_compile_definitions(xe_test PRIVATE BIF_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}"
                                           BIF_PROGRAM="$<TARGET_FILE:bif>")
add_dependencies(xe_test bif bif-full bif-host-intel-gpu)
