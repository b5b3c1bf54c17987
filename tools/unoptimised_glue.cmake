# Test bodies and the command's options take far longer to optimise than to run.
function(truevec_leave_glue_unoptimised)
  foreach(target unit_test properties_test test_support truevec_command)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endfunction()
cmake_language(DEFER CALL truevec_leave_glue_unoptimised)
