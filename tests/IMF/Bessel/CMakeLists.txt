# jn and yn, held to far tighter figures than the absolute bounds of `bif conform`.
bif_add_test(bessel_test SOURCES any_order_test.cpp LIBRARIES bif_conform bif_device)
add_dependencies(bessel_test bif-host-generic bif-host-intel-gpu)
