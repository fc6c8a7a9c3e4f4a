find_package(nlohmann_json REQUIRED CONFIG)
find_package(SPIRV-Headers REQUIRED CONFIG)
get_target_property(spirv_include SPIRV-Headers::SPIRV-Headers INTERFACE_INCLUDE_DIRECTORIES)
find_file(BIF_CORE_GRAMMAR spirv/unified1/spirv.core.grammar.json HINTS ${spirv_include} REQUIRED)

add_executable(bif-shapes make_shapes.cpp)
target_compile_options(bif-shapes PRIVATE -O0)
target_link_libraries(bif-shapes PRIVATE bif_support nlohmann_json::nlohmann_json
                                         SPIRV-Headers::SPIRV-Headers)
set_target_properties(bif-shapes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
  OUTPUT shapes.inc
  COMMAND bif-shapes ${BIF_CORE_GRAMMAR} shapes.inc
  DEPENDS bif-shapes ${BIF_CORE_GRAMMAR}
  VERBATIM)

add_library(bif_spirv STATIC binary.cpp editor.cpp instruction.cpp module.cpp section.cpp
                             shape.cpp shapes.inc)
target_include_directories(bif_spirv PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bif_spirv PUBLIC bif_support SPIRV-Headers::SPIRV-Headers)
