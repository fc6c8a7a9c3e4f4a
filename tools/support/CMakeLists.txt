find_package(fmt REQUIRED CONFIG)

add_library(bif_support INTERFACE)
target_link_libraries(bif_support INTERFACE bif_options fmt::fmt)
