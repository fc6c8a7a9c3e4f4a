find_package(SPIRV-Tools REQUIRED CONFIG)

bif_add_test(library_test
  SOURCES bitcode_test.cpp coverage_test.cpp every_call.cpp mesa_test.cpp
          wrappers_test.cpp workshop.cpp ${PROJECT_SOURCE_DIR}/BiF/Mesa/software_fma.cpp
  LIBRARIES bif_codegen bif_linker bif_measure SPIRV-Tools)
target_compile_definitions(library_test PRIVATE
  BIF_GRAMMAR="${BIF_GRAMMAR}" BIF_LLVM_FOLDER="${LLVM_TOOLS_BINARY_DIR}"
  BIF_BUILD_FOLDER="${PROJECT_BINARY_DIR}" BIF_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(library_test bif bif-full bif-plugin bif_libraries)

add_executable(mesa_copy mesa_copy.cpp)
set_target_properties(mesa_copy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(mesa_copy PRIVATE bif_device bif_support)
add_dependencies(library_test mesa_copy)
