bif_add_test(passes_test SOURCES passes_test.cpp LIBRARIES bif_passes)
