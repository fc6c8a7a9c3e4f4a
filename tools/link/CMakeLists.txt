# What consumers ship.
add_subdirectory(spirv)
add_subdirectory(libbif)
add_subdirectory(plugin)
add_subdirectory(compiler)
