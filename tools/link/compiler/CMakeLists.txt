add_library(bif_compiler STATIC compile.cpp device_file.cpp)
target_link_libraries(bif_compiler PUBLIC bif_support)
target_compile_definitions(bif_compiler PRIVATE BIF_CLANG="${BIF_CLANG}"
                                                BIF_LLVM_SPIRV="${BIF_LLVM_SPIRV}")
