# The wrappers: vector forms, address spaces, loads and stores. They import the units' scalars, and
# depend on no flag and no primitive.
#
#   BIF_WRAPPER_MODULES             SPIR-V, built by the custom target bif_wrappers
#   BIF_WRAPPER_BITCODE_<target>    built by bif_wrappers_<target>; the SPIR-V targets share one file

set(stem ${CMAKE_CURRENT_BINARY_DIR}/wrappers)
set(flags -O1 -fno-strict-aliasing -Xclang -fpreserve-vec3-type)
bif_generate(wrappers ${stem}.cpp)
add_custom_target(bif_wrapper_source DEPENDS ${stem}.cpp)

bif_compile_bitcode(${stem}.bc ${stem}.cpp ${BIF_SPIR_FLAGS} ${flags})
bif_translate(${stem}.spv ${stem}.bc spirv)
add_custom_target(bif_wrappers DEPENDS ${stem}.spv)
add_dependencies(bif_wrappers bif_wrapper_source)
set_property(GLOBAL PROPERTY BIF_WRAPPER_MODULES ${stem}.spv)

foreach(target IN LISTS BIF_TARGETS)
  if(target IN_LIST BIF_TARGETS_SPIRV)
    set(bitcode ${stem}.bc)
    add_custom_target(bif_wrappers_${target})
    add_dependencies(bif_wrappers_${target} bif_wrappers)
  else()
    set(bitcode ${stem}.${target}.bc)
    bif_compile_bitcode(${bitcode} ${stem}.cpp ${BIF_TARGET_FLAGS_${target}} ${flags})
    add_custom_target(bif_wrappers_${target} DEPENDS ${bitcode})
    add_dependencies(bif_wrappers_${target} bif_wrapper_source)
  endif()
  set_property(GLOBAL PROPERTY BIF_WRAPPER_BITCODE_${target} ${bitcode})
endforeach()
