add_library(bif_codegen STATIC emit_catalogue.cpp emit_header.cpp emit_wrappers.cpp grammar.cpp
                               mangle.cpp names.cpp overloads.cpp table.cpp)
target_link_libraries(bif_codegen PUBLIC bif_support bif_types PRIVATE nlohmann_json::nlohmann_json)
# It runs for a fraction of a second, and everything else waits for it to compile.
target_compile_options(bif_codegen PRIVATE -O0)

add_executable(bif-codegen main.cpp)
target_link_libraries(bif-codegen PRIVATE bif_codegen)
set_target_properties(bif-codegen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
