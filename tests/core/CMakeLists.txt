bif_add_test(tools_core_test SOURCES files_test.cpp lookup_test.cpp
                             LIBRARIES bif_catalogue bif_support)
