find_program(BIF_OBJDUMP llvm-objdump-19 HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

bif_add_test(measure_test SOURCES bench_test.cpp chart_test.cpp cost_test.cpp guard_test.cpp
                                  intel_gpu_test.cpp programs_test.cpp vector_code_test.cpp
                          LIBRARIES bif_compiler bif_measure)
target_compile_definitions(measure_test PRIVATE
  BIF_PROGRAM="$<TARGET_FILE:bif>" BIF_OBJDUMP="${BIF_OBJDUMP}"
  BIF_SAVED_COSTS="${CMAKE_CURRENT_SOURCE_DIR}/instructions.tsv"
  BIF_VERSION_1="${CMAKE_CURRENT_SOURCE_DIR}/version1")
add_dependencies(measure_test bif bif-full bif-host-generic bif_libraries)
