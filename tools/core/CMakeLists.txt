# What everything must agree on.

find_package(fmt 12 REQUIRED CONFIG)

add_library(bif_support STATIC build_options.cpp options.cpp support/descriptor.cpp support/files.cpp
                               support/fmt.cpp support/interrupt.cpp support/leftovers.cpp
                               support/parallel.cpp support/paths.cpp support/process.cpp
                               support/text.cpp)
target_link_libraries(bif_support PUBLIC bif_options)
target_include_directories(bif_support SYSTEM PUBLIC
  $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)

add_subdirectory(catalogue)
add_subdirectory(llvm)

add_library(bif_tiers STATIC choice.cpp tiers.cpp)
target_link_libraries(bif_tiers PUBLIC bif_catalogue bif_support SPIRV-Headers::SPIRV-Headers)
