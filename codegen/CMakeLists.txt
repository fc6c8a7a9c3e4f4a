# All that runs only while the library is built.
add_subdirectory(generator)
add_subdirectory(shapes)
add_subdirectory(passes)
add_subdirectory(pack)
add_subdirectory(library)
