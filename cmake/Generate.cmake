# Sources that codegen/ makes from the table of builtins and from SPIR-V's grammars.

find_package(nlohmann_json REQUIRED CONFIG)
find_package(SPIRV-Headers REQUIRED CONFIG)
get_target_property(spirv_include SPIRV-Headers::SPIRV-Headers INTERFACE_INCLUDE_DIRECTORIES)
find_file(BIF_CORE_GRAMMAR spirv/unified1/spirv.core.grammar.json HINTS ${spirv_include} REQUIRED)
find_file(BIF_GRAMMAR spirv/unified1/extinst.opencl.std.100.grammar.json HINTS ${spirv_include}
          REQUIRED)

# bif_generate(<what> <file>): an unchanged file keeps its date, so nothing after it is rebuilt.
function(bif_generate what file)
  set(table ${PROJECT_SOURCE_DIR}/codegen/builtins.txt)
  add_custom_command(
    OUTPUT ${file}
    COMMAND bif-codegen ${table} ${BIF_GRAMMAR} ${what} ${file}.new
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${file}.new ${file}
    DEPENDS bif-codegen ${table} ${BIF_GRAMMAR}
    VERBATIM)
endfunction()
