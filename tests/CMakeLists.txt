find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

# bif_add_test(<name> SOURCES <file>... [LIBRARIES <target>...])
function(bif_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  # The code under test is in the libraries; optimising the assertions only slows the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE bif_options GTest::gmock_main ${arg_LIBRARIES})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

# The folders mirror those of the code that they test.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
