# The shipped libraries and their header. The custom target bif_libraries builds them, and the global
# properties BIF_LIBRARY_FILES and BIF_LIBRARY_HEADERS list them. `bif` itself needs none of them.

add_executable(bif-merge forms.cpp main.cpp mesa.cpp)
set_target_properties(bif-merge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
target_link_libraries(bif-merge PRIVATE bif_llvm_types LLVM)

set(lib ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
file(MAKE_DIRECTORY ${lib})

# merge(<out.bc> <form> <in.bc>...)
function(merge output form)
  add_custom_command(
    OUTPUT ${output}
    COMMAND bif-merge --form=${form} ${ARGN} -o ${output}
    DEPENDS bif-merge ${ARGN}
    VERBATIM)
endfunction()

# merge_to_spirv(<name> <form> <in.bc>...): with the wrappers. The parts are ready for the
# translator, as is the bitcode that bif_translate leaves beside each module.
function(merge_to_spirv name form)
  get_property(wrappers GLOBAL PROPERTY BIF_WRAPPER_MODULES)
  set(merged ${CMAKE_CURRENT_BINARY_DIR}/${name}.bc)
  merge(${merged} ${form} ${wrappers}.bc ${ARGN})
  add_custom_command(
    OUTPUT ${lib}/${name}
    COMMAND ${BIF_LLVM_SPIRV} --spirv-max-version=1.1 ${merged} -o ${lib}/${name}
    DEPENDS ${merged}
    VERBATIM)
  set(files ${files} ${lib}/${name} PARENT_SCOPE)
endfunction()

set(files)
foreach(target IN LISTS BIF_TARGETS)
  get_property(units GLOBAL PROPERTY BIF_UNIT_BITCODE_${target})
  get_property(wrappers GLOBAL PROPERTY BIF_WRAPPER_BITCODE_${target})
  merge(${lib}/libbif-${target}.bc bitcode ${wrappers} ${units})
  list(APPEND files ${lib}/libbif-${target}.bc)
endforeach()

foreach(target IN LISTS BIF_TARGETS_SPIRV)
  get_property(units GLOBAL PROPERTY BIF_UNIT_MODULES_${target}_precise)
  list(TRANSFORM units APPEND .bc)
  merge_to_spirv(libbif-${target}.spv spirv ${units})
endforeach()

set(fma ${CMAKE_CURRENT_BINARY_DIR}/software_fma)
bif_compile_bitcode(${fma}.bc ${PROJECT_SOURCE_DIR}/BiF/Mesa/software_fma.cpp
                    ${BIF_TARGET_FLAGS_${BIF_TARGETS_MESA}})
bif_lower(${fma}.mesa.bc ${fma}.bc mesa)
set(copy ${CMAKE_CURRENT_BINARY_DIR}/async_copy)
add_custom_command(
  OUTPUT ${copy}.bc
  COMMAND ${BIF_CLANG} --target=spir64 -cl-std=CL1.2 -O1 ${BIF_WARNINGS} -Werror -funroll-loops
          -emit-llvm -c ${PROJECT_SOURCE_DIR}/BiF/Mesa/async_copy.cl -o ${copy}.bc
  DEPENDS ${PROJECT_SOURCE_DIR}/BiF/Mesa/async_copy.cl
  VERBATIM)
get_property(units GLOBAL PROPERTY BIF_MESA_BITCODE)
merge_to_spirv(spirv64-mesa3d-.spv mesa ${units} ${fma}.mesa.bc ${copy}.bc)

set(include ${PROJECT_BINARY_DIR}/include/bif)
configure_file(${PROJECT_SOURCE_DIR}/Headers/builtin_types.h ${include}/builtin_types.h COPYONLY)
bif_generate(header ${include}/builtins.h)

set_property(GLOBAL PROPERTY BIF_LIBRARY_FILES ${files})
set_property(GLOBAL PROPERTY BIF_LIBRARY_HEADERS ${include}/builtins.h ${include}/builtin_types.h)
add_custom_target(bif_libraries ALL DEPENDS ${files} ${include}/builtins.h)
foreach(target IN LISTS BIF_TARGETS)
  add_dependencies(bif_libraries bif_units_${target} bif_wrappers_${target})
endforeach()
