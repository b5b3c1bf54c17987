set(headers ${PROJECT_SOURCE_DIR}/include/truevec/compat)
set(installed_headers ${CMAKE_INSTALL_INCLUDEDIR}/truevec/compat)

# Programs spell the header both ways, and on many disks the two names are one file.
configure_file(${headers}/Vec3d.h lower_case/vec3d.h COPYONLY)
truevec_install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/lower_case DESTINATION ${installed_headers})

truevec_library_for_c(truevec_gevec3d gevec3d gevec3d.map gevec3d.cpp)
target_include_directories(truevec_gevec3d PUBLIC
  $<BUILD_INTERFACE:${headers}> $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/lower_case>
  $<INSTALL_INTERFACE:${installed_headers}> $<INSTALL_INTERFACE:${installed_headers}/lower_case>)

add_library(truevec_kaim STATIC coordsystem.cpp)
truevec_library(truevec_kaim)
truevec_public_target(truevec_kaim kaim)
target_include_directories(truevec_kaim PUBLIC $<BUILD_INTERFACE:${headers}> $<INSTALL_INTERFACE:${installed_headers}>)
target_link_libraries(truevec_kaim PUBLIC truevec)
