# The worst errors that the kernels' comments state, repeated by `bif eval`.
bif_add_test(stated_errors_test SOURCES stated_errors_test.cpp LIBRARIES bif_support)
target_compile_definitions(stated_errors_test PRIVATE BIF_PROGRAM="$<TARGET_FILE:bif>"
                                                      BIF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
list(TRANSFORM BIF_TARGETS_HOST_MODEL PREPEND bif-host- OUTPUT_VARIABLE models)
add_dependencies(stated_errors_test bif bif-full ${models})
