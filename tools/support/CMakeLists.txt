find_package(fmt 12 REQUIRED CONFIG)

add_library(bif_support STATIC build_options.cpp descriptor.cpp files.cpp fmt.cpp options.cpp
                               parallel.cpp process.cpp text.cpp)
target_link_libraries(bif_support PUBLIC bif_options)
target_include_directories(bif_support SYSTEM PUBLIC
  $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
