# The judge and the measurements.
add_subdirectory(conform)
add_subdirectory(measure)
