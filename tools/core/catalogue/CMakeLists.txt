# The generator needs the types, and the catalogue needs the generator.
add_library(bif_types STATIC mangled.cpp types.cpp)
target_link_libraries(bif_types PUBLIC bif_options)

set(data ${CMAKE_CURRENT_BINARY_DIR}/data.cpp)
bif_generate(catalogue ${data})
add_library(bif_catalogue STATIC catalogue.cpp lookup.cpp ${data})
target_link_libraries(bif_catalogue PUBLIC bif_types PRIVATE bif_support)
