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

add_library(bif_llvm_types STATIC types.cpp)
target_link_libraries(bif_llvm_types PUBLIC bif_catalogue bif_llvm_headers)
