bif_add_test(scalars_test SOURCES exact_test.cpp LIBRARIES bif_conform bif_device)
add_dependencies(scalars_test bif-host-generic bif-host-intel-gpu)
