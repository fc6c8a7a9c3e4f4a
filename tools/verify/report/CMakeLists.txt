find_package(nlohmann_json REQUIRED CONFIG)

add_library(bif_report STATIC json.cpp markup.cpp svg.cpp table.cpp table_json.cpp)
target_link_libraries(bif_report PUBLIC bif_support nlohmann_json::nlohmann_json)
# These only format figures, and optimising them would take longer than all their runs.
target_compile_options(bif_report PRIVATE -O0)
