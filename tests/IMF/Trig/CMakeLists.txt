# The angle reductions, compiled into the tests on the model of generic.
find_package(PkgConfig REQUIRED)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr>=4.2)

bif_add_test(trig_test SOURCES reduction_test.cpp relaxed_test.cpp
                     ${PROJECT_SOURCE_DIR}/tools/device/host/configure.cpp
             LIBRARIES PkgConfig::MPFR)
target_compile_options(trig_test PRIVATE -ffp-contract=off)
target_compile_definitions(trig_test PRIVATE ${BIF_MODEL_FLAGS_generic})
