# `bif` holds the commands that need nothing at run time, so it starts quickly and runs anywhere.
# It hands the others to `bif-full`, which holds every command and is built with it.

find_package(CLI11 2.5 REQUIRED CONFIG)

add_library(bif_cli OBJECT command.cpp main.cpp)
target_compile_definitions(bif_cli PRIVATE BIF_VERSION="${PROJECT_VERSION}")
# Optimising the parser would save microseconds, and cost half a minute of every build.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(bif_cli PUBLIC bif_support PRIVATE CLI11::CLI11)

add_library(bif_function_options STATIC functions.cpp)
target_link_libraries(bif_function_options PUBLIC bif_catalogue bif_support)

add_executable(bif)
add_executable(BiF::bif ALIAS bif)
target_link_libraries(bif PRIVATE bif_cli)
target_link_options(bif PRIVATE ${BIF_SELF_CONTAINED})

if(BIF_BUILD_CONFORMANCE)
  add_executable(bif-full)
  target_link_libraries(bif-full PRIVATE bif_cli)
  add_dependencies(bif bif-full)
endif()

# bif_add_command(<name> [STANDALONE] LIBRARIES <target>...) adds the command in <name>.cpp.
function(bif_add_command name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STANDALONE" "" "LIBRARIES")
  add_library(bif_${name}_command OBJECT ${name}.cpp)
  target_link_libraries(bif_${name}_command PUBLIC bif_support ${arg_LIBRARIES})
  if(arg_STANDALONE)
    target_link_libraries(bif PRIVATE bif_${name}_command)
  endif()
  if(BIF_BUILD_CONFORMANCE)
    target_link_libraries(bif-full PRIVATE bif_${name}_command)
  endif()
endfunction()

bif_add_command(link STANDALONE LIBRARIES bif_linker)
bif_add_command(cc STANDALONE LIBRARIES bif_compiler bif_linker)
bif_add_command(list STANDALONE LIBRARIES bif_function_options)

if(BIF_BUILD_CONFORMANCE)
  add_library(bif_judging STATIC judging.cpp)
  target_link_libraries(bif_judging PUBLIC bif_conform bif_device bif_function_options)
  bif_add_command(conform LIBRARIES bif_judging)
  bif_add_command(eval LIBRARIES bif_judging)
  bif_add_command(report LIBRARIES bif_judging)
  foreach(name IN ITEMS devices cost bench programs chart prepare)
    bif_add_command(${name} LIBRARIES bif_function_options bif_measure)
  endforeach()
endif()
