# libbif-host-<target>.so: the units, compiled for this machine on the model of a target.

set(BIF_HOST_ARCH native CACHE STRING "The processor that the host build is for; it needs FMA")
set(machine -march=${BIF_HOST_ARCH} -mprefer-vector-width=512 -fPIC -fno-semantic-interposition)

get_property(sources GLOBAL PROPERTY BIF_UNIT_SOURCES)
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/geometric.cpp)

foreach(target IN LISTS BIF_TARGETS_HOST_MODEL)
  set(objects)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE unit)
    cmake_path(REMOVE_EXTENSION unit)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${target}/${unit})
    bif_compile_bitcode(${stem}.bc ${source} ${BIF_MODEL_FLAGS_${target}} ${machine})
    bif_lower(${stem}.batches.bc ${stem}.bc batches)
    # Sweeps are long, so vectorise whatever can be, and spend no compile time on unrolling.
    add_custom_command(
      OUTPUT ${stem}.o
      COMMAND ${BIF_CLANG} -O3 ${machine} -ffp-contract=off -fno-unroll-loops -fno-slp-vectorize
              -mllvm -force-vector-width=16 -mllvm -force-vector-interleave=1
              -mllvm -enable-epilogue-vectorization=false -c ${stem}.batches.bc -o ${stem}.o
      DEPENDS ${stem}.batches.bc
      VERBATIM)
    list(APPEND objects ${stem}.o)
  endforeach()
  add_library(bif-host-${target} MODULE configure.cpp ${objects})
  target_link_libraries(bif-host-${target} PRIVATE bif_options)
  # Several of these share a process, and each must call its own builtins.
  target_link_options(bif-host-${target} PRIVATE LINKER:-Bsymbolic)
endforeach()
