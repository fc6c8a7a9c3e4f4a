find_package(SPIRV-Tools REQUIRED CONFIG)
find_package(SPIRV-Tools-opt REQUIRED CONFIG)
find_package(SPIRV-Tools-link REQUIRED CONFIG)
find_program(BIF_SPIRV_AS spirv-as REQUIRED)
find_program(BIF_SPIRV_LLC NAMES llc-22 REQUIRED DOC "An llc that has LLVM's SPIR-V back end")
set(samples ${CMAKE_CURRENT_SOURCE_DIR}/samples)
set(seeds ${CMAKE_CURRENT_BINARY_DIR}/seeds)
set(tests_folder ${PROJECT_BINARY_DIR}/tests)

# link-fuzzer is the linker's own sources, compiled again with the sanitizers.
add_executable(link-fuzzer fuzz.cpp ${PROJECT_SOURCE_DIR}/tools/link/libbif/c_api.cpp)
foreach(library IN ITEMS bif_spirv bif_linker bif_tiers)
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  list(FILTER sources INCLUDE REGEX [[\.cpp$]])
  list(TRANSFORM sources PREPEND ${folder}/)
  target_sources(link-fuzzer PRIVATE ${sources})
endforeach()
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(link-fuzzer PRIVATE -O1 -gline-tables-only ${sanitizers})
target_link_options(link-fuzzer PRIVATE ${sanitizers})
target_compile_definitions(link-fuzzer PRIVATE _GLIBCXX_ASSERTIONS BIF_VERSION="${PROJECT_VERSION}")
target_include_directories(link-fuzzer PRIVATE $<TARGET_PROPERTY:bif_spirv,INCLUDE_DIRECTORIES>)
target_link_libraries(link-fuzzer PRIVATE bif_archive bif_catalogue bif_support)
set_target_properties(link-fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${tests_folder}
                                             EXPORT_COMPILE_COMMANDS OFF)

file(MAKE_DIRECTORY ${seeds})
add_custom_command(
  OUTPUT ${seeds}/features.spv ${seeds}/program.spv
  COMMAND ${BIF_SPIRV_AS} --target-env spv1.4 ${samples}/features.spvasm -o ${seeds}/features.spv
  COMMAND ${BIF_CLANG} --target=spir64 -cl-std=CL3.0 -O2 -c -emit-llvm ${samples}/program.cl
          -o program.bc
  COMMAND ${BIF_LLVM_SPIRV} program.bc -o ${seeds}/program.spv
  DEPENDS ${samples}/features.spvasm ${samples}/program.cl
  VERBATIM)
add_custom_target(link-fuzzer-seeds DEPENDS ${seeds}/features.spv ${seeds}/program.spv)
add_dependencies(link-fuzzer link-fuzzer-seeds bif_spirv)

add_executable(link-benchmark benchmark.cpp)
target_compile_definitions(link-benchmark PRIVATE BIF_PROGRAM="$<TARGET_FILE:bif>")
target_link_libraries(link-benchmark PRIVATE bif_compiler bif_spirv)
set_target_properties(link-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${tests_folder})
add_dependencies(link-benchmark bif)

add_library(link_test_support STATIC support.cpp)
target_compile_options(link_test_support PRIVATE -O0)
target_compile_definitions(link_test_support PRIVATE BIF_SAMPLES="${samples}")
target_link_libraries(link_test_support PUBLIC bif_compiler bif_linker bif_spirv GTest::gmock
                                               SPIRV-Tools-link)

bif_add_test(link_test
  SOURCES build_options_test.cpp command_test.cpp extensions_test.cpp fragile_calls_test.cpp
          imports_test.cpp joining_test.cpp modules_test.cpp targets_test.cpp variants_test.cpp
  LIBRARIES bif_catalogue bif_device link_test_support)
target_compile_definitions(link_test PRIVATE BIF_PACKER="$<TARGET_FILE:bif-pack>")

bif_add_test(plugin_test
  SOURCES choice_test.cpp plugin_test.cpp ${PROJECT_SOURCE_DIR}/tests/codegen/library/workshop.cpp
  LIBRARIES bif_catalogue bif_device link_test_support)
target_compile_definitions(plugin_test PRIVATE
  BIF_LLVM_FOLDER="${LLVM_TOOLS_BINARY_DIR}" BIF_BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  BIF_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(plugin_test bif-plugin bif_libraries)

bif_add_test(libbif_test SOURCES api_test.cpp LIBRARIES bif_support libbif)
foreach(test IN ITEMS link_test libbif_test)
  target_compile_definitions(${test} PRIVATE
    BIF_CLANG="${BIF_CLANG}" BIF_SPIRV_LLC="${BIF_SPIRV_LLC}" BIF_SAMPLES="${samples}"
    BIF_SEEDS="${seeds}" BIF_PROGRAM="$<TARGET_FILE:bif>" BIF_LIBRARY="$<TARGET_FILE:libbif>"
    BIF_FUZZER="$<TARGET_FILE:link-fuzzer>")
  add_dependencies(${test} bif link-fuzzer)
endforeach()
