# truevec_add_gate(NAME name ADAPTER target-or-command... BASELINE file [STRICT] [OPTIONS option...])
#
# Adds the test `name`, which judges the adapter against the baseline, and the target
# `name_update_baseline`, which records it. Both run in the current source folder, so relative paths
# start there. The command is the target truevec::command if the build or the installed package has
# one, and otherwise TRUEVEC_EXECUTABLE, which defaults to the truevec on PATH. Define the targets
# before the call.
include_guard(GLOBAL)

function(truevec_add_gate)
  cmake_parse_arguments(PARSE_ARGV 0 gate "STRICT" "NAME;BASELINE" "ADAPTER;OPTIONS")
  if(DEFINED gate_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "truevec_add_gate: unknown arguments: ${gate_UNPARSED_ARGUMENTS}")
  endif()
  foreach(keyword NAME ADAPTER BASELINE)
    if("${gate_${keyword}}" STREQUAL "")
      message(FATAL_ERROR "truevec_add_gate: ${keyword} is missing")
    endif()
  endforeach()

  # In a custom command, TARGET_FILE also makes the target build first.
  if(TARGET truevec::command)
    set(truevec $<TARGET_FILE:truevec::command>)
  else()
    find_program(TRUEVEC_EXECUTABLE truevec DOC "The truevec command")
    if(NOT TRUEVEC_EXECUTABLE)
      message(FATAL_ERROR "truevec_add_gate: put truevec on PATH, set TRUEVEC_EXECUTABLE, or add "
                          "truevec to this build with TRUEVEC_BUILD_COMMAND on")
    endif()
    set(truevec ${TRUEVEC_EXECUTABLE})
  endif()
  list(POP_FRONT gate_ADAPTER program)
  if(TARGET ${program})
    get_target_property(emulator ${program} CROSSCOMPILING_EMULATOR)
    set(program $<TARGET_FILE:${program}>)
    if(emulator AND CMAKE_CROSSCOMPILING)
      list(PREPEND program ${emulator})
    endif()
  endif()

  set(check ${truevec} check --baseline ${gate_BASELINE} ${gate_OPTIONS})
  set(adapter -- ${program} ${gate_ADAPTER})
  set(strictness "")
  if(gate_STRICT)
    set(strictness --strict)
  endif()
  add_test(NAME ${gate_NAME} COMMAND ${check} ${strictness} ${adapter}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  add_custom_target(${gate_NAME}_update_baseline COMMAND ${check} --update-baseline ${adapter}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} USES_TERMINAL VERBATIM)
endfunction()
