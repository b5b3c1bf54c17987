# The Python module links these too, so that its wheel needs no other library of ours.
file(GLOB sources CONFIGURE_DEPENDS c/*.cpp)
add_library(truevec_c_objects OBJECT ${sources})
truevec_library(truevec_c_objects)
target_compile_definitions(truevec_c_objects PRIVATE TRUEVEC_VERSION="${PROJECT_VERSION}")
target_link_libraries(truevec_c_objects PUBLIC truevec)
set_target_properties(truevec_c_objects PROPERTIES CXX_VISIBILITY_PRESET default)

truevec_library_for_c(truevec_c c c/exports.map $<TARGET_OBJECTS:truevec_c_objects>)
target_include_directories(truevec_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(TRUEVEC_BUILD_PYTHON)
  add_subdirectory(python)
endif()
