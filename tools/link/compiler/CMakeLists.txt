# The declarations are part of the program, so that `bif` needs no file beside it.
file(READ intel_declarations.cl declarations)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS intel_declarations.cl)
configure_file(intel_declarations.h.in intel_declarations.h @ONLY)

add_library(bif_compiler STATIC compile.cpp device_file.cpp extensions.cpp)
target_include_directories(bif_compiler PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bif_compiler PUBLIC bif_support)
target_compile_definitions(bif_compiler PRIVATE BIF_CLANG="${BIF_CLANG}"
                                                BIF_LLVM_SPIRV="${BIF_LLVM_SPIRV}")
