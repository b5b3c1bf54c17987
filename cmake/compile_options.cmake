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
  endif()
endfunction()
