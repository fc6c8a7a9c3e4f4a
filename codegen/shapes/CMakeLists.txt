# The table from which the SPIR-V reader knows where each instruction has its ids.
add_executable(bif-shapes main.cpp)
target_compile_options(bif-shapes PRIVATE -O0)
target_link_libraries(bif-shapes PRIVATE bif_support nlohmann_json::nlohmann_json
                                         SPIRV-Headers::SPIRV-Headers)
set_target_properties(bif-shapes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
