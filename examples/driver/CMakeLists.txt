# A project of its own. It finds an installed BiF, or builds one if BIF_GIT_URL is set.
cmake_minimum_required(VERSION 3.29)
project(driver LANGUAGES C CXX)

if(BIF_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(BiF GIT_REPOSITORY "${BIF_GIT_URL}" GIT_TAG "${BIF_GIT_TAG}" EXCLUDE_FROM_ALL)
  FetchContent_MakeAvailable(BiF)
else()
  find_package(BiF 0.1 REQUIRED)
endif()
find_package(OpenCL REQUIRED)

add_executable(driver driver.c device.c)
target_link_libraries(driver PRIVATE BiF::libbif OpenCL::OpenCL)

add_executable(link link.cpp)
target_compile_features(link PRIVATE cxx_std_17)
target_link_libraries(link PRIVATE BiF::libbif)

add_executable(run run.c device.c)
target_link_libraries(run PRIVATE OpenCL::OpenCL)

add_custom_command(
  OUTPUT kernel.spv
  COMMAND BiF::bif cc ${CMAKE_CURRENT_SOURCE_DIR}/kernel.cl -o kernel.spv
  DEPENDS BiF::bif kernel.cl
  VERBATIM)
add_custom_target(kernel ALL DEPENDS kernel.spv)
