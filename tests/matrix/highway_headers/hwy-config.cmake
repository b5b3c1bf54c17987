# Highway for a platform that Debian does not build it for. With one target, fixed by the compiler's
# flags, its headers are enough. The link keeps the host's other headers off the include path.
if(NOT TARGET hwy::hwy)
  set(folder ${CMAKE_BINARY_DIR}/highway_headers)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK /usr/include/hwy ${folder}/hwy SYMBOLIC)
  add_library(hwy::hwy INTERFACE IMPORTED)
  target_include_directories(hwy::hwy INTERFACE ${folder})
  target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()
