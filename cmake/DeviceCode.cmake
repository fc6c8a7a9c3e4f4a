# Rules that compile device code. Every path is absolute.

# Lanes seldom agree, so a branch round a few instructions costs more than it saves.
set(BIF_SELECT_OPTIONS
    -two-entry-phi-node-folding-threshold=16 -phi-node-folding-threshold=16 -bonus-inst-threshold=8
    -simplifycfg-branch-fold-threshold=8 -instcombine-code-sinking=false)
list(TRANSFORM BIF_SELECT_OPTIONS PREPEND -mllvm= OUTPUT_VARIABLE select_options)

set(BIF_DEVICE_FLAGS
    -std=c++20 -O2 -ffreestanding -nostdinc++ -fno-exceptions -fno-rtti -fvisibility-inlines-hidden
    -DBIF_LEGACY_NAMES -I${PROJECT_SOURCE_DIR} ${BIF_WARNINGS} -Werror
    # Round as written, whether or not the device flushes subnormals.
    -fno-math-errno -ffp-contract=off -fdenormal-fp-math=dynamic
    # The driver vectorises across work-items. Each builtin is one function, with no private table.
    -fno-vectorize -fno-slp-vectorize -fno-jump-tables -mllvm -inline-threshold=100000
    -mllvm -inline-cold-callsite-threshold=100000
    ${select_options})

include(${CMAKE_CURRENT_LIST_DIR}/Targets.cmake)

# For ci/lint, flags/ has a file for each way of compiling device code, with one flag a line.
function(bif_write_flags name)
  string(JOIN "\n" flags ${BIF_DEVICE_FLAGS} ${ARGN})
  file(WRITE ${PROJECT_BINARY_DIR}/flags/${name} "${flags}\n")
endfunction()
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/flags)
foreach(target IN LISTS BIF_TARGETS)
  bif_write_flags(${target} ${BIF_TARGET_FLAGS_${target}})
endforeach()
foreach(target IN LISTS BIF_TARGETS_HOST_MODEL)
  bif_write_flags(host-${target} ${BIF_MODEL_FLAGS_${target}})
endforeach()

# bif_compile_bitcode(<out.bc> <source> <flag>...): C++ to bitcode, with BIF_DEVICE_FLAGS.
function(bif_compile_bitcode output source)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${BIF_CLANG} ${BIF_DEVICE_FLAGS} ${ARGN}
            -emit-llvm -c ${source} -o ${output} -MD -MF ${output}.d
    DEPENDS ${source}
    DEPFILE ${output}.d
    WORKING_DIRECTORY ${CMAKE_BINARY_DIR}
    VERBATIM)
endfunction()

# bif_lower(<out.bc> <in.bc> <step> <option>...): one step of codegen/passes.
function(bif_lower output input step)
  add_custom_command(
    OUTPUT ${output}
    COMMAND bif-lower --step=${step} ${ARGN} ${input} -o ${output}
    DEPENDS bif-lower ${input}
    VERBATIM)
endfunction()

# bif_translate(<out.spv> <in.bc> spirv|wide [--relaxed] [--flush] [--cpu]): to SPIR-V, with the
# flags folded.
function(bif_translate output input step)
  bif_lower(${output}.bc ${input} ${step} ${BIF_SELECT_OPTIONS} ${ARGN})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${BIF_LLVM_SPIRV} --spirv-max-version=1.1 ${output}.bc -o ${output}
    DEPENDS ${output}.bc
    VERBATIM)
endfunction()
