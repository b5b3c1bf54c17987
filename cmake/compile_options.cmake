# The project's warnings, for any of its targets.
function(truevec_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${TRUEVEC_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# For a target whose arithmetic must run as it is written. Target options come last on the command
# line, so they override a parent project's -ffast-math.
function(truevec_strict_target target)
  truevec_warnings(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
  elseif(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise)
  endif()
endfunction()

# For a library that users link.
function(truevec_library target)
  truevec_strict_target(${target})
  # Link-time inlining would put the arithmetic under the caller's flags.
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF POSITION_INDEPENDENT_CODE ON)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -fno-lto)
  endif()
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

# Hidden visibility alone still lets a shared library export the standard library's templates.
function(truevec_export_only target version_script)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/${version_script})
    target_link_options(${target} PRIVATE "LINKER:--version-script=${script}")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
  endif()
endfunction()
