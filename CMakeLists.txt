cmake_minimum_required(VERSION 3.29)
project(BiF VERSION 0.1.0 DESCRIPTION "SPIR-V builtins for Intel GPU compilers" LANGUAGES C CXX)

option(BIF_BUILD_CONFORMANCE "Build the commands that run, judge and measure builtins"
       ${PROJECT_IS_TOP_LEVEL})
option(BIF_BUILD_TESTS "Build the tests" ${BIF_BUILD_CONFORMANCE})
option(BIF_INSTALL "Add the rules that install and pack the project" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# What all of the project's own code is compiled with. Includes start at the project's root.
set(BIF_WARNINGS -Wall -Wextra -Wshadow)
add_library(bif_options INTERFACE)
target_compile_options(bif_options INTERFACE ${BIF_WARNINGS})
target_include_directories(bif_options INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

# Link options for what must run where the C++ library that built it is absent.
set(BIF_SELF_CONTAINED -static-libstdc++ -static-libgcc LINKER:--gc-sections
                       $<$<CONFIG:Release>:LINKER:--strip-debug>)

include(cmake/Toolchain.cmake)
include(cmake/DeviceCode.cmake)
include(cmake/Generate.cmake)

add_subdirectory(tools/core)
add_subdirectory(BiF)
add_subdirectory(codegen)
add_subdirectory(tools/link)
add_subdirectory(tools/cli)

if(BIF_BUILD_CONFORMANCE)
  add_subdirectory(tools/device)
  add_subdirectory(tools/verify)
  add_subdirectory(examples/mandelbulb)
endif()

if(BIF_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(BIF_INSTALL)
  include(cmake/Install.cmake)
endif()
