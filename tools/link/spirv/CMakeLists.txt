add_custom_command(
  OUTPUT shapes.inc
  COMMAND bif-shapes ${BIF_CORE_GRAMMAR} shapes.inc
  DEPENDS bif-shapes ${BIF_CORE_GRAMMAR}
  VERBATIM)

add_library(bif_spirv STATIC binary.cpp decorations.cpp editor.cpp instruction.cpp module.cpp
                             section.cpp shape.cpp shapes.inc)
target_include_directories(bif_spirv PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bif_spirv PUBLIC bif_support SPIRV-Headers::SPIRV-Headers)
