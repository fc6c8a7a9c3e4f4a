find_package(nlohmann_json REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bif_measure STATIC ${sources})
target_link_libraries(bif_measure PUBLIC bif_device
                                  PRIVATE bif_conform nlohmann_json::nlohmann_json)
# These only format figures, and optimising them would take longer than all their runs.
set_source_files_properties(bench_report.cpp cost_report.cpp table_json.cpp
                            PROPERTIES COMPILE_OPTIONS -O0)
