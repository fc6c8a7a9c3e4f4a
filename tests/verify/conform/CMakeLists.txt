bif_add_test(conform_test
  SOURCES archive_test.cpp call_fault_test.cpp command_test.cpp input_test.cpp judge_test.cpp
          library_test.cpp math_fault_test.cpp reference_test.cpp report_test.cpp rules_test.cpp
  LIBRARIES bif_conform bif_device bif_linker)
target_compile_definitions(conform_test PRIVATE BIF_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}"
                                                BIF_PROGRAM="$<TARGET_FILE:bif>")
add_dependencies(conform_test bif bif-full bif-host-generic bif-host-intel-gpu)
