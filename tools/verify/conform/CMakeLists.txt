find_package(PkgConfig REQUIRED)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr>=4.2)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bif_conform STATIC ${sources})
target_link_libraries(bif_conform PUBLIC bif_catalogue bif_support PkgConfig::MPFR
                                  PRIVATE bif_report)
# Optimising the JSON library would take longer than all its runs.
set_source_files_properties(output/json.cpp PROPERTIES COMPILE_OPTIONS -O0)
