# Each source file here is a unit, which is compiled by itself for each target of
# cmake/Targets.cmake.
#
# Global properties list the results, and the custom target bif_units_<target> builds them:
#   BIF_UNIT_SOURCES
#   BIF_UNIT_BITCODE_<target>             bitcode, in which the flags are still variables
#   BIF_UNIT_MODULES_<target>_<variant>   SPIR-V, for each of BIF_VARIANTS
#   BIF_WIDE_MODULES_<target>_<variant>   8 and 16 lanes for a CPU; the linker prefers them to wrappers
#   BIF_MESA_BITCODE                      the precise units of Mesa's target, ready for the translator

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX [[/BiF/Mesa/[^/]*$]]) # Only Mesa's library has those.
set_property(GLOBAL PROPERTY BIF_UNIT_SOURCES ${sources})

set(variants precise precise-flush relaxed relaxed-flush)
set_property(GLOBAL PROPERTY BIF_VARIANTS ${variants})

foreach(target IN LISTS BIF_TARGETS)
  set(outputs)
  set(tuning)
  if(target IN_LIST BIF_TARGETS_CPU)
    set(tuning --cpu)
  endif()
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE unit)
    cmake_path(REMOVE_EXTENSION unit)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${target}/${unit})

    bif_compile_bitcode(${stem}.plain.bc ${source} ${BIF_TARGET_FLAGS_${target}})
    bif_lower(${stem}.bc ${stem}.plain.bc harden ${tuning})

    # No driver reorders PTX, so only the SPIR targets' bitcode is hardened against that.
    set(library ${stem}.bc)
    if(target IN_LIST BIF_TARGETS_SPIRV)
      set(library ${stem}.library.bc)
      bif_lower(${library} ${stem}.plain.bc bitcode ${tuning})
    endif()
    set_property(GLOBAL APPEND PROPERTY BIF_UNIT_BITCODE_${target} ${library})
    list(APPEND outputs ${library})

    if(target IN_LIST BIF_TARGETS_MESA)
      bif_lower(${stem}.mesa.bc ${stem}.bc mesa ${BIF_SELECT_OPTIONS} ${tuning})
      set_property(GLOBAL APPEND PROPERTY BIF_MESA_BITCODE ${stem}.mesa.bc)
      list(APPEND outputs ${stem}.mesa.bc)
    endif()

    if(target IN_LIST BIF_TARGETS_SPIRV)
      foreach(variant IN LISTS variants)
        string(REGEX MATCHALL "relaxed|flush" options ${variant})
        list(TRANSFORM options PREPEND --)
        bif_translate(${stem}.${variant}.spv ${stem}.bc spirv ${options} ${tuning})
        set_property(GLOBAL APPEND PROPERTY BIF_UNIT_MODULES_${target}_${variant}
                                            ${stem}.${variant}.spv)
        list(APPEND outputs ${stem}.${variant}.spv)

        if(target IN_LIST BIF_TARGETS_CPU AND unit MATCHES "^(Common|Half|Math|Special)/")
          set(wide ${stem}.${variant}.wide.spv)
          bif_translate(${wide} ${stem}.bc wide ${options} ${tuning})
          set_property(GLOBAL APPEND PROPERTY BIF_WIDE_MODULES_${target}_${variant} ${wide})
          list(APPEND outputs ${wide})
        endif()
      endforeach()
    endif()
  endforeach()
  add_custom_target(bif_units_${target} DEPENDS ${outputs})
endforeach()

add_subdirectory(Vector)
