# What each folder's CMakeLists.txt installs its files with. package.cmake has the rest.
include(GNUInstallDirs)
set(truevec_adapter_folder ${CMAKE_INSTALL_LIBEXECDIR}/truevec)

function(truevec_install)
  if(TRUEVEC_INSTALL)
    install(${ARGV})
  endif()
endfunction()

function(truevec_install_target target)
  truevec_install(TARGETS ${ARGV})
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    truevec_build_before_install(${target} $<TARGET_FILE:${target}>)
  endif()
endfunction()

# A build of some targets alone, such as `./dev check` makes, would fail halfway through its
# installation. So the first step builds each target whose file is missing.
function(truevec_build_before_install target file)
  set_property(GLOBAL APPEND_STRING PROPERTY truevec_installed_files "truevec_require(${target} [==[${file}]==])\n")
endfunction()
if(TRUEVEC_INSTALL)
  install(SCRIPT ${PROJECT_BINARY_DIR}/package/build_missing-$<CONFIG>.cmake)
endif()

# Makes the target truevec::NAME, in the build and in the installed package.
function(truevec_public_target target name)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE")
    add_executable(truevec::${name} ALIAS ${target})
  else()
    add_library(truevec::${name} ALIAS ${target})
  endif()
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  if(type STREQUAL "SHARED_LIBRARY")
    # Before 1.0, each minor version may change the binary interface.
    set_target_properties(${target} PROPERTIES
      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  endif()
  truevec_install_target(${target} EXPORT truevec)
endfunction()

# The way from one installed folder to another. Being relative, it lets an installation move.
function(truevec_installed_path result)
  cmake_parse_arguments(PARSE_ARGV 1 folder "" "FROM;TO" "")
  cmake_path(ABSOLUTE_PATH folder_FROM BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" NORMALIZE)
  cmake_path(ABSOLUTE_PATH folder_TO BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" NORMALIZE)
  cmake_path(RELATIVE_PATH folder_TO BASE_DIRECTORY "${folder_FROM}" OUTPUT_VARIABLE path)
  string(REGEX REPLACE "/$" "" path "${path}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Lets a target that is installed in `folder` load the shared library under any prefix.
function(truevec_find_library_from target folder)
  if(BUILD_SHARED_LIBS)
    truevec_installed_path(path FROM ${folder} TO ${CMAKE_INSTALL_LIBDIR})
    set(origin $ORIGIN)
    if(APPLE)
      set(origin @loader_path)
    endif()
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "${origin}/${path}")
  endif()
endfunction()

# Makes truevec::NAME of the sources that follow. It is shared, so that a project with no C++ in it
# links with the C compiler alone. Its header marks nothing for export: the version script does.
function(truevec_library_for_c target name version_script)
  get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
  if(can_share)
    add_library(${target} SHARED ${ARGN})
  else()
    add_library(${target} STATIC ${ARGN})
  endif()
  truevec_library(${target})
  truevec_public_target(${target} ${name})
  target_link_libraries(${target} PRIVATE truevec)
  set_target_properties(${target} PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON CXX_VISIBILITY_PRESET default)
  target_link_options(${target} PRIVATE $<$<BOOL:${MINGW}>:LINKER:--exclude-libs,ALL>)
  truevec_export_only(${target} ${version_script})
  truevec_find_library_from(${target} ${CMAKE_INSTALL_LIBDIR})
endfunction()
