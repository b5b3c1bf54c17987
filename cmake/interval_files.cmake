# Has the built command write a small set of interval files, and installs them with their runner.
set(destination ${CMAKE_INSTALL_DATADIR}/truevec/intervals)
install(FILES examples/run_cases.py DESTINATION ${destination})
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "truevec: no interval files are installed, as there is no emulator to run the command")
  return()
endif()

# The names in the list of operations that are of these kinds.
function(truevec_operations result kinds)
  file(STRINGS src/formula/operations.def names REGEX "^TRUEVEC_(${kinds})\\(")
  list(TRANSFORM names REPLACE "^[A-Z_]+\\(([a-z0-9_]+),.*" "\\1")
  set(${result} ${names} PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/formula/operations.def)

set(interval_files "")
function(truevec_interval_file name profile count)
  set(file ${PROJECT_BINARY_DIR}/package/${name}.jsonl)
  list(TRANSFORM ARGN PREPEND --op= OUTPUT_VARIABLE operations)
  # The file gets its name only once it is whole.
  add_custom_command(OUTPUT ${file} DEPENDS truevec_command VERBATIM
    COMMAND truevec_command cases --format jsonl --profile ${profile} --count ${count} ${operations} > ${file}.part
    COMMAND ${CMAKE_COMMAND} -E rename ${file}.part ${file})
  truevec_build_before_install(truevec_interval_files ${file})
  set(interval_files ${interval_files} ${file} PARENT_SCOPE)
endfunction()

# These counts keep the set under 2 MB.
truevec_operations(vectors "OPERATION|PREDICATE")
truevec_operations(geometry "FORMULA|COMPOSED")
list(TRANSFORM vectors APPEND :f64 OUTPUT_VARIABLE vectors_f64)
truevec_interval_file(vectors textbook 72 ${vectors})
truevec_interval_file(vectors_f64 textbook 24 ${vectors_f64})
truevec_interval_file(geometry textbook 32 ${geometry})
truevec_interval_file(wgsl wgsl 32)
truevec_interval_file(opencl opencl 32)
add_custom_target(truevec_interval_files ALL DEPENDS ${interval_files})
install(FILES ${interval_files} DESTINATION ${destination})
