add_library(bif_passes STATIC batches.cpp harden.cpp optimise.cpp rare_paths.cpp spirv.cpp protect.cpp second_body.cpp unmarked.cpp
                              wide_forms.cpp widen.cpp)
target_link_libraries(bif_passes PUBLIC bif_flag_folding LLVM)

add_executable(bif-lower main.cpp)
set_target_properties(bif-lower PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
target_link_libraries(bif-lower PRIVATE bif_passes)
