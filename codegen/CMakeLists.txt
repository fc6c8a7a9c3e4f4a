find_package(nlohmann_json REQUIRED CONFIG)
find_package(SPIRV-Headers REQUIRED CONFIG)
get_target_property(spirv_include SPIRV-Headers::SPIRV-Headers INTERFACE_INCLUDE_DIRECTORIES)
find_file(BIF_GRAMMAR spirv/unified1/extinst.opencl.std.100.grammar.json HINTS ${spirv_include}
          REQUIRED)

add_library(bif_codegen STATIC emit_catalogue.cpp emit_header.cpp emit_wrappers.cpp grammar.cpp
                               mangle.cpp names.cpp overloads.cpp table.cpp)
target_link_libraries(bif_codegen PUBLIC bif_support bif_types PRIVATE nlohmann_json::nlohmann_json)
# It runs for a fraction of a second, and everything else waits for it to compile.
target_compile_options(bif_codegen PRIVATE -O0)

add_executable(bif-codegen main.cpp)
target_link_libraries(bif-codegen PRIVATE bif_codegen)
set_target_properties(bif-codegen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# bif_generate(<what> <file>): an unchanged file keeps its date, so nothing after it is rebuilt.
function(bif_generate what file)
  set(table ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/builtins.txt)
  add_custom_command(
    OUTPUT ${file}
    COMMAND bif-codegen ${table} ${BIF_GRAMMAR} ${what} ${file}.new
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${file}.new ${file}
    DEPENDS bif-codegen ${table} ${BIF_GRAMMAR}
    VERBATIM)
endfunction()
