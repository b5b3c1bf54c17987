file(GLOB sources CONFIGURE_DEPENDS
  calls/*.cpp composed/*.cpp exact/*.cpp frames/*.cpp simd/*.cpp stages/*.cpp sums/*.cpp
  symbolic/*.cpp)
add_library(truevec ${sources})
truevec_library(truevec)
truevec_public_target(truevec truevec)
target_include_directories(truevec PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(truevec PUBLIC cxx_std_20)
# Only the linter reads its sources as one, less those that Highway includes again for each target.
if(NOT TRUEVEC_LINTING)
  set_target_properties(truevec PROPERTIES UNITY_BUILD OFF)
endif()
set_source_files_properties(calls/declared.cpp calls/double_loops.cpp calls/float_loops.cpp calls/single.cpp
  frames/array_loops.cpp frames/convert.cpp sums/chunks.cpp symbolic/interpreter.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The stages pass small arrays of registers about, which GCC would otherwise copy through the stack.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT TRUEVEC_LINTING)
  target_compile_options(truevec PRIVATE --param=sra-max-scalarization-size-Ospeed=1024)
endif()

# Its steps hand numbers on through memory, where a wide load would wait for narrow stores.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(symbolic/interpreter.cpp PROPERTIES COMPILE_OPTIONS "-fno-tree-vectorize;-fno-tree-slp-vectorize")
endif()

# Also when static, so that a user's shared library does not export it in turn.
set_target_properties(truevec PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(truevec PUBLIC TRUEVEC_SHARED)
  set_target_properties(truevec PROPERTIES DEFINE_SYMBOL TRUEVEC_BUILDING_LIBRARY)
  truevec_export_only(truevec exports.map)
endif()

if(TRUEVEC_USE_HIGHWAY)
  if(NOT TARGET hwy::hwy)
    find_package(hwy 1.0 QUIET)
  endif()
  if(NOT TARGET hwy::hwy)
    message(FATAL_ERROR "Highway 1.0 or later was not found: install it (libhwy-dev on Debian), "
                        "set hwy_DIR, or do without SIMD: -DTRUEVEC_USE_HIGHWAY=OFF")
  endif()
  target_link_libraries(truevec PRIVATE hwy::hwy)
  # The tests ask Highway which targets the library has.
  if(NOT TRUEVEC_USE_AVX512)
    target_compile_definitions(truevec PUBLIC $<BUILD_INTERFACE:TRUEVEC_WITHOUT_AVX512>)
  endif()
else()
  target_compile_definitions(truevec PRIVATE TRUEVEC_WITHOUT_HIGHWAY)
endif()
