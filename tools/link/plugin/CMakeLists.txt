# LLVM's symbols come from the program that loads the plugin.
add_library(bif-plugin MODULE annotations.cpp import.cpp plugin.cpp resolve.cpp)
target_compile_definitions(bif-plugin PRIVATE BIF_VERSION="${PROJECT_VERSION}")
target_link_libraries(bif-plugin PRIVATE bif_flag_folding bif_llvm_types bif_tiers ${CMAKE_DL_LIBS})
