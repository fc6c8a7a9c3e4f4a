# The kernels' core, compiled into the tests on the model of intel-gpu.
bif_add_test(core_test SOURCES arithmetic_test.cpp model_test.cpp
                               ${PROJECT_SOURCE_DIR}/tools/device/host/configure.cpp)
target_compile_options(core_test PRIVATE -ffp-contract=off)
target_compile_definitions(core_test PRIVATE ${BIF_MODEL_FLAGS_intel-gpu})
