find_package(SPIRV-Tools REQUIRED CONFIG)

add_executable(bif-pack cutter.cpp main.cpp writer.cpp)
target_link_libraries(bif-pack PRIVATE bif_spirv SPIRV-Tools-shared)
set_target_properties(bif-pack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
