set(headers ${PROJECT_SOURCE_DIR}/include/truevec/compat)
set(installed_headers ${CMAKE_INSTALL_INCLUDEDIR}/truevec/compat)

# Programs spell the header both ways, and on many disks the two names are one file.
configure_file(${headers}/Vec3d.h lower_case/vec3d.h COPYONLY)
truevec_install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/lower_case DESTINATION ${installed_headers})

# Shared, so that a project with no C++ in it links with the C compiler alone.
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  add_library(truevec_gevec3d SHARED gevec3d.cpp)
else()
  add_library(truevec_gevec3d STATIC gevec3d.cpp)
endif()
truevec_library(truevec_gevec3d)
truevec_public_target(truevec_gevec3d gevec3d)
target_include_directories(truevec_gevec3d PUBLIC
  $<BUILD_INTERFACE:${headers}> $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/lower_case>
  $<INSTALL_INTERFACE:${installed_headers}> $<INSTALL_INTERFACE:${installed_headers}/lower_case>)
target_link_libraries(truevec_gevec3d PRIVATE truevec)
# The header leaves GENESISAPI to the engine, so it marks nothing for export.
set_target_properties(truevec_gevec3d PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON CXX_VISIBILITY_PRESET default)
target_link_options(truevec_gevec3d PRIVATE $<$<BOOL:${MINGW}>:LINKER:--exclude-libs,ALL>)
truevec_export_only(truevec_gevec3d gevec3d.map)
truevec_find_library_from(truevec_gevec3d ${CMAKE_INSTALL_LIBDIR})

add_library(truevec_kaim STATIC coordsystem.cpp)
truevec_library(truevec_kaim)
truevec_public_target(truevec_kaim kaim)
target_include_directories(truevec_kaim PUBLIC $<BUILD_INTERFACE:${headers}> $<INSTALL_INTERFACE:${installed_headers}>)
target_link_libraries(truevec_kaim PUBLIC truevec)
