# Code that is built on LLVM's headers.
add_library(bif_llvm_headers INTERFACE)
target_include_directories(bif_llvm_headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
# It runs for moments, and its time goes into LLVM itself.
target_compile_options(bif_llvm_headers INTERFACE -O0)
# LLVM 19 includes <ciso646>, which newer C++ libraries warn about.
target_compile_options(bif_llvm_headers INTERFACE -Wno-cpp)
target_link_libraries(bif_llvm_headers INTERFACE bif_options)

add_library(bif_flag_folding STATIC flags.cpp)
target_link_libraries(bif_flag_folding PUBLIC bif_llvm_headers)

add_library(bif_passes STATIC batches.cpp harden.cpp optimise.cpp rare_paths.cpp spirv.cpp split_fma.cpp unmarked.cpp
                              wide_forms.cpp widen.cpp)
target_link_libraries(bif_passes PUBLIC bif_flag_folding LLVM)

add_executable(bif-lower main.cpp)
set_target_properties(bif-lower PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
target_link_libraries(bif-lower PRIVATE bif_passes)
