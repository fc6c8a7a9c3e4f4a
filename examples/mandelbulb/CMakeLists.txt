find_package(PNG REQUIRED)

add_executable(mandelbulb errors.cpp main.cpp picture.cpp)
target_link_libraries(mandelbulb PRIVATE bif_conform bif_linker bif_measure PNG::PNG)
