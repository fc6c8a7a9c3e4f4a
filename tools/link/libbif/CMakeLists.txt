# Pack the units of every target and variant, and the wrappers that they share, into one archive.
# The first definition of a name wins.
get_property(variants GLOBAL PROPERTY BIF_VARIANTS)
get_property(modules GLOBAL PROPERTY BIF_WRAPPER_MODULES)
set(wrapper_arguments ${modules})
set(unit_arguments)
foreach(target IN LISTS BIF_TARGETS_SPIRV)
  foreach(variant IN LISTS variants)
    get_property(units GLOBAL PROPERTY BIF_UNIT_MODULES_${target}_${variant})
    get_property(wide GLOBAL PROPERTY BIF_WIDE_MODULES_${target}_${variant})
    list(APPEND units ${wide})
    list(APPEND modules ${units})
    list(APPEND unit_arguments --for=${target}/${variant} ${units})
    list(PREPEND wrapper_arguments --for=${target}/${variant})
  endforeach()
endforeach()

set(archive ${CMAKE_CURRENT_BINARY_DIR}/builtins.pack)
add_custom_command(
  OUTPUT ${archive}
  COMMAND bif-pack ${archive} ${unit_arguments} ${wrapper_arguments}
  DEPENDS bif-pack ${modules}
  COMMENT "Packing the builtins"
  VERBATIM)

# No compiler cache: it cannot see the file that .incbin reads.
add_library(bif_archive STATIC embedded.cpp ${archive})
set_target_properties(bif_archive PROPERTIES CXX_COMPILER_LAUNCHER "")
set_source_files_properties(embedded.cpp PROPERTIES OBJECT_DEPENDS ${archive})
target_compile_definitions(bif_archive PRIVATE BIF_ARCHIVE="${archive}")
list(TRANSFORM BIF_TARGETS_SPIRV PREPEND bif_units_ OUTPUT_VARIABLE unit_targets)
add_dependencies(bif_archive ${unit_targets} bif_wrappers)

add_library(bif_linker STATIC annotations.cpp archive.cpp calls.cpp copier.cpp denormals.cpp
                              imports.cpp link.cpp linker.cpp signature.cpp)
target_link_libraries(bif_linker PUBLIC bif_support PRIVATE bif_archive bif_spirv bif_tiers)

# libbif.so exports the C API alone, and needs only the C library: a driver may load it into any
# process, whichever C++ library that has.
add_library(libbif SHARED c_api.cpp)
add_library(BiF::libbif ALIAS libbif)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(libbif PROPERTIES OUTPUT_NAME bif VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                        LINK_DEPENDS ${exports})
target_compile_definitions(libbif PRIVATE BIF_VERSION="${PROJECT_VERSION}")
target_include_directories(libbif INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/Headers>
                                            $<INSTALL_INTERFACE:include>)
target_link_libraries(libbif PRIVATE bif_linker)
target_link_options(libbif PRIVATE ${BIF_SELF_CONTAINED} LINKER:--version-script=${exports})
