foreach(kernel IN ITEMS mandelbulb/mandelbulb programs/black_scholes programs/softmax_gelu)
  cmake_path(GET kernel FILENAME name)
  set(file ${PROJECT_SOURCE_DIR}/examples/${kernel}.cl)
  file(READ ${file} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(program_sources.h.in program_sources.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bif_measure STATIC ${sources})
target_include_directories(bif_measure PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bif_measure PUBLIC bif_device bif_report
                                  PRIVATE bif_conform bif_linker bif_spirv)
# These only format figures, and optimising them would take longer than all their runs.
set_source_files_properties(bench_report.cpp chart.cpp chart_input.cpp cost_report.cpp
                            programs_report.cpp PROPERTIES COMPILE_OPTIONS -O0)
