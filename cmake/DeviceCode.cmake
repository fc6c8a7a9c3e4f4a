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

# Without implicit floats, a test of bits stays one. As a comparison, fast-math could drop it.
set(BIF_SPIR_FLAGS --target=spir64 -Xclang -no-implicit-float)
set(BIF_TARGET_FLAGS_generic ${BIF_SPIR_FLAGS} [[-DBIF_TARGET_HEADER="Headers/targets/generic.h"]])
set(BIF_TARGET_FLAGS_intel-gpu
    ${BIF_SPIR_FLAGS} [[-DBIF_TARGET_HEADER="Headers/targets/intel-gpu.h"]])
set(BIF_TARGET_FLAGS_nvptx
    --target=nvptx64-nvidia-nvcl -march=sm_70 -nogpulib -Xclang -target-feature -Xclang +ptx70
    [[-DBIF_TARGET_HEADER="Headers/targets/nvptx.h"]])

set(BIF_TARGET_FLAGS_host [[-DBIF_TARGET_HEADER="tools/device/host/primitives.h"]])

# The flags, one a line, for clang-tidy.
foreach(target IN ITEMS generic intel-gpu nvptx host)
  set(flags ${BIF_DEVICE_FLAGS} ${BIF_TARGET_FLAGS_${target}})
  list(JOIN flags "\n" flags)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${target}.flags CONTENT "${flags}\n")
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
