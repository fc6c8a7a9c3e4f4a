bif_add_test(report_test SOURCES writers_test.cpp LIBRARIES bif_report)
