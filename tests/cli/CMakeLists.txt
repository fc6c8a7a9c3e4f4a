find_package(SPIRV-Tools REQUIRED CONFIG)

bif_add_test(cli_test SOURCES cc_test.cpp files_test.cpp usage_test.cpp
                      LIBRARIES bif_device SPIRV-Tools)
target_compile_definitions(cli_test PRIVATE
  BIF_PROGRAM="$<TARGET_FILE:bif>" BIF_LIBRARY="$<TARGET_FILE:libbif>"
  BIF_TESTS="${PROJECT_SOURCE_DIR}/tests")
add_dependencies(cli_test bif libbif)
