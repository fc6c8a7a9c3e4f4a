bif_add_test(codegen_test SOURCES catalogue_test.cpp table_test.cpp
             LIBRARIES bif_catalogue bif_codegen)
