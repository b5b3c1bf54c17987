set(headers ${PROJECT_SOURCE_DIR}/include/truevec/compat)

# Programs spell the header both ways, and on many disks the two names are one file.
configure_file(${headers}/Vec3d.h lower_case/vec3d.h COPYONLY)

# Shared, so that a project with no C++ in it links with the C compiler alone.
add_library(truevec_gevec3d SHARED gevec3d.cpp)
add_library(truevec::gevec3d ALIAS truevec_gevec3d)
truevec_strict_target(truevec_gevec3d)
target_include_directories(truevec_gevec3d PUBLIC ${headers} ${CMAKE_CURRENT_BINARY_DIR}/lower_case)
target_link_libraries(truevec_gevec3d PRIVATE truevec)
set_target_properties(truevec_gevec3d PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_link_options(truevec_gevec3d PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

add_library(truevec_kaim coordsystem.cpp)
add_library(truevec::kaim ALIAS truevec_kaim)
truevec_strict_target(truevec_kaim)
target_include_directories(truevec_kaim PUBLIC ${headers})
target_link_libraries(truevec_kaim PUBLIC truevec)
set_target_properties(truevec_kaim PROPERTIES POSITION_INDEPENDENT_CODE ON)
