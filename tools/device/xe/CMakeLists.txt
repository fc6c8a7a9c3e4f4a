# Intel's offline compiler, and an interpreter of the machine code that it makes.

find_package(yaml-cpp REQUIRED CONFIG)

set(execution arithmetic.cpp lanes.cpp math_unit.cpp messages.cpp)
add_library(bif_xe STATIC ${execution} binary.cpp code.cpp control.cpp interpreter.cpp ocloc.cpp
                          operand_syntax.cpp payload.cpp statement.cpp)
target_link_libraries(bif_xe PUBLIC bif_support PRIVATE yaml-cpp::yaml-cpp)
target_compile_definitions(bif_xe PRIVATE BIF_OCLOC="${PROJECT_SOURCE_DIR}/.igc/ocloc")
# The lanes' loops need the host's own fma and half conversions, integers that wrap, and each
# rounding just where it is written.
set_source_files_properties(${execution} PROPERTIES COMPILE_OPTIONS
  "-march=x86-64-v3;-fwrapv;-ffp-contract=off;-fno-math-errno;-fno-unroll-loops")
