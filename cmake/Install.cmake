# The installed tree has the build folder's layout, because programs find their files from their
# own place in it. That also lets it be moved.

include(CMakePackageConfigHelpers)

install(TARGETS bif libbif bif-plugin EXPORT BiFTargets
        RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
set_target_properties(bif-plugin PROPERTIES EXPORT_NAME plugin)

get_property(libraries GLOBAL PROPERTY BIF_LIBRARY_FILES)
get_property(headers GLOBAL PROPERTY BIF_LIBRARY_HEADERS)
install(FILES ${libraries} DESTINATION lib)
install(FILES ${headers} Headers/bif/bif.h Headers/bif/bif.hpp DESTINATION include/bif)
install(FILES LICENSE DESTINATION share/doc/BiF)
install(DIRECTORY docs/ DESTINATION share/doc/BiF)

if(BIF_BUILD_CONFORMANCE)
  # It loads MPFR from where the build found it.
  set_target_properties(bif-full PROPERTIES INSTALL_RPATH ${LLVM_LIBRARY_DIR})
  list(TRANSFORM BIF_TARGETS_HOST_MODEL PREPEND bif-host- OUTPUT_VARIABLE models)
  install(TARGETS bif-full ${models} RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
endif()

set(package ${PROJECT_BINARY_DIR}/package)
configure_package_config_file(cmake/BiFConfig.cmake.in ${package}/BiFConfig.cmake
                              INSTALL_DESTINATION lib/cmake/BiF)
write_basic_package_version_file(${package}/BiFConfigVersion.cmake COMPATIBILITY SameMinorVersion)
configure_file(cmake/bif.pc.in ${package}/bif.pc @ONLY)
install(EXPORT BiFTargets NAMESPACE BiF:: DESTINATION lib/cmake/BiF)
install(FILES ${package}/BiFConfig.cmake ${package}/BiFConfigVersion.cmake
        DESTINATION lib/cmake/BiF)
install(FILES ${package}/bif.pc DESTINATION lib/pkgconfig)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME bif-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
