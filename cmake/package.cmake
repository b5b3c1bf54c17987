# Installs the headers, the test cases and what lets other builds find truevec; sets up CPack.
include(CMakePackageConfigHelpers)

if(TARGET truevec_command)
  include(cmake/interval_files.cmake)
endif()

get_property(installed_files GLOBAL PROPERTY truevec_installed_files)
configure_file(cmake/build_missing.cmake.in package/build_missing.cmake.in @ONLY)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/package/build_missing-$<CONFIG>.cmake
  INPUT ${PROJECT_BINARY_DIR}/package/build_missing.cmake.in)

set(left_out "")
foreach(part oracle judge)
  if(NOT TARGET truevec_${part})
    list(APPEND left_out REGEX "/include/truevec/${part}(\\.hpp)?$" EXCLUDE)
  endif()
endforeach()
install(DIRECTORY include/truevec TYPE INCLUDE ${left_out})
install(DIRECTORY tests/golden DESTINATION ${CMAKE_INSTALL_DATADIR}/truevec)
install(FILES LICENSE TYPE DOC)

# A shared library brings its own dependencies with it.
set(users_link_highway OFF)
if(TRUEVEC_USE_HIGHWAY AND NOT BUILD_SHARED_LIBS)
  set(users_link_highway ON)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/truevec)
set(golden_folder ${CMAKE_INSTALL_DATADIR}/truevec/golden)
configure_package_config_file(cmake/truevec-config.cmake.in package/truevec-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS golden_folder NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/truevec-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT truevec NAMESPACE truevec:: FILE truevec-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/gate.cmake ${PROJECT_BINARY_DIR}/package/truevec-config.cmake
  ${PROJECT_BINARY_DIR}/package/truevec-config-version.cmake DESTINATION ${package_folder})

function(truevec_pkg_config name description)
  cmake_parse_arguments(PARSE_ARGV 2 pc "" "REQUIRES;CFLAGS" "")
  string(REPLACE "-" "_" library ${name})
  truevec_installed_path(prefix FROM ${CMAKE_INSTALL_LIBDIR}/pkgconfig TO .)
  truevec_installed_path(libdir FROM . TO ${CMAKE_INSTALL_LIBDIR})
  truevec_installed_path(includedir FROM . TO ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(cmake/library.pc.in package/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

if(BUILD_SHARED_LIBS)
  truevec_pkg_config(truevec "${PROJECT_DESCRIPTION}" CFLAGS [[-I${includedir} -DTRUEVEC_SHARED]])
elseif(users_link_highway)
  truevec_pkg_config(truevec "${PROJECT_DESCRIPTION}" CFLAGS [[-I${includedir}]] REQUIRES libhwy)
else()
  truevec_pkg_config(truevec "${PROJECT_DESCRIPTION}" CFLAGS [[-I${includedir}]])
endif()
truevec_pkg_config(truevec-c "${PROJECT_DESCRIPTION}, for C" CFLAGS [[-I${includedir}]])
truevec_pkg_config(truevec-gevec3d "Genesis3D's geVec3d interface on truevec, for C"
  CFLAGS [[-I${includedir}/truevec/compat -I${includedir}/truevec/compat/lower_case]])
truevec_pkg_config(truevec-kaim "Gameware Navigation's Kaim::CoordSystem on truevec"
  CFLAGS [[-I${includedir}/truevec/compat]] REQUIRES truevec)
if(TARGET truevec_oracle)
  truevec_pkg_config(truevec-oracle "The exact value of each truevec operation" CFLAGS [[-I${includedir}]])
endif()
if(TARGET truevec_judge)
  truevec_pkg_config(truevec-judge "Judges a function against its truevec::Formula"
    CFLAGS [[-I${includedir}]] REQUIRES "truevec-oracle truevec")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/" "/__pycache__/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
