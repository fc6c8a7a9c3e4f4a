# The one list of targets, at the end of this file. Each has a header, Headers/targets/<name>.h, and
# becomes lib/libbif-<name>.bc.
#
# bif_add_target(<name> [SPIRV | FLAGS <flag>...] [CPU] [HOST_MODEL] [MESA])
#   SPIRV       It is compiled as SPIR, hardened against a driver's reordering, and packed for the
#               linker. It also becomes lib/libbif-<name>.spv.
#   FLAGS       Otherwise, the flags that choose Clang's back end.
#   CPU         The passes tune it for the CPU runtimes, and its SPIR-V gets the wide forms.
#   HOST_MODEL  It is also built for this machine, as lib/libbif-host-<name>.so.
#   MESA        Mesa's library is made from it. One SPIRV target has this.
#
# The rest of the build reads:
#   BIF_TARGETS, and for each option such as SPIRV the list BIF_TARGETS_<option>
#   BIF_TARGET_FLAGS_<name>, and with HOST_MODEL BIF_MODEL_FLAGS_<name>

# Without implicit floats, a test of bits stays one. As a comparison, fast-math could drop it.
set(BIF_SPIR_FLAGS --target=spir64 -Xclang -no-implicit-float)

function(bif_add_target name)
  set(options SPIRV CPU HOST_MODEL MESA)
  cmake_parse_arguments(PARSE_ARGV 1 arg "${options}" "" FLAGS)
  set(header Headers/targets/${name}.h)
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/${header})
    message(FATAL_ERROR "The target ${name} has no header ${header}")
  elseif(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "The target ${name} has unknown options: ${arg_UNPARSED_ARGUMENTS}")
  elseif((arg_SPIRV AND arg_FLAGS) OR NOT (arg_SPIRV OR arg_FLAGS))
    message(FATAL_ERROR "The target ${name} needs either SPIRV or FLAGS")
  elseif(arg_MESA AND (BIF_TARGETS_MESA OR NOT arg_SPIRV))
    message(FATAL_ERROR "The target ${name} cannot have MESA, which is for one SPIRV target")
  endif()

  set(BIF_TARGETS ${BIF_TARGETS} ${name} PARENT_SCOPE)
  foreach(option IN LISTS options)
    if(arg_${option})
      set(BIF_TARGETS_${option} ${BIF_TARGETS_${option}} ${name} PARENT_SCOPE)
    endif()
  endforeach()

  if(arg_SPIRV)
    set(arg_FLAGS ${BIF_SPIR_FLAGS})
  endif()
  set(define "-DBIF_TARGET_HEADER=\"${header}\"")
  set(BIF_TARGET_FLAGS_${name} ${arg_FLAGS} ${define} PARENT_SCOPE)
  if(arg_HOST_MODEL)
    set(BIF_MODEL_FLAGS_${name} ${define} [[-DBIF_MODEL_HEADER="tools/device/host/primitives.h"]]
        PARENT_SCOPE)
  endif()
endfunction()

bif_add_target(generic SPIRV CPU HOST_MODEL MESA)
bif_add_target(intel-gpu SPIRV HOST_MODEL)
bif_add_target(nvptx FLAGS --target=nvptx64-nvidia-nvcl -march=sm_70 -nogpulib
                           -Xclang -target-feature -Xclang +ptx70)
