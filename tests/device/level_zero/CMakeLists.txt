if(NOT BIF_LEVEL_ZERO_INCLUDE_DIR)
  # The demo must build without Debian's packages, but the tests must not pass without them.
  add_test(NAME LevelZero.NeedsDebiansLibzeDev COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

add_library(bif-test-ze-driver MODULE driver_device.cpp driver_kernels.cpp driver_tables.cpp)
set_target_properties(bif-test-ze-driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY
                                                    ${PROJECT_BINARY_DIR}/tests)
target_compile_options(bif-test-ze-driver PRIVATE -O0)
target_include_directories(bif-test-ze-driver SYSTEM PRIVATE ${BIF_LEVEL_ZERO_INCLUDE_DIR})
target_link_libraries(bif-test-ze-driver PRIVATE bif_opencl)

bif_add_test(level_zero_test SOURCES level_zero_test.cpp LIBRARIES bif_device)
target_include_directories(level_zero_test SYSTEM PRIVATE ${BIF_LEVEL_ZERO_INCLUDE_DIR})
target_compile_definitions(level_zero_test PRIVATE
  BIF_TEST_DRIVER="$<TARGET_FILE:bif-test-ze-driver>")
add_dependencies(level_zero_test bif-test-ze-driver)
