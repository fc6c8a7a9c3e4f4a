# The judge, the measurements, and the writers of their reports.
add_subdirectory(report)
add_subdirectory(conform)
add_subdirectory(measure)
