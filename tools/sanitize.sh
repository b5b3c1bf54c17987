#!/usr/bin/env bash
# usage: sanitize.sh BUILD_FOLDER [address | thread]...
# Runs the tests under AddressSanitizer with UndefinedBehaviorSanitizer, and the threaded parts
# under ThreadSanitizer.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
folder=$(realpath -m "$1")
kinds=("${@:2}")
((${#kinds[@]} > 0)) || kinds=(address thread)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export RC_PARAMS=${RC_PARAMS:-seed=1 max_success=100}

# Clang 14's sanitizers can fail to start on kernels that randomise addresses widely.
launcher=(setarch -R)
"${launcher[@]}" true 2>/dev/null || launcher=(env)

# compile FLAGS LINKER_FLAGS TARGET...
compile() {
  cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -C "$root/tools/instrumented.cmake" \
    -DCMAKE_CXX_FLAGS="-O1 -g1 -w $1" -DCMAKE_EXE_LINKER_FLAGS="$2" >/dev/null
  cmake --build "$build" --parallel "$jobs" --target "${@:3}" >&2
}

# A test may expect a program to fail, or never see an adapter's standard error. So reports go to
# files, and any report fails the run.
watch() {
  local status=0 reports=$build/reports
  rm -rf "$reports"
  mkdir "$reports"
  local options="log_path='$reports/report':exitcode=99:halt_on_error=1"
  ASAN_OPTIONS=$options UBSAN_OPTIONS=$options:print_stacktrace=1 TSAN_OPTIONS=$options \
    "${launcher[@]}" "$@" || status=$?
  for report in "$reports"/*; do
    [[ -f $report ]] || continue
    cat "$report" >&2
    exit 1
  done
  return $status
}

run_tests() {
  watch ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 3600 \
    --parallel "$jobs" --tests-regex "^($1)\$"
}

# Left out are the tests that are about other programs: the peers, CMake and the compiler's flags.
check_addresses() {
  compile "-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" "" \
    unit_test properties_test fuzz_replay truevec_command faulty_adapter glm_adapter
  # These two repeat for each conversion what other tests run, and would take a third of the time.
  GTEST_FILTER='-Each/Caller.*/convert_*:Each/Families.*/convert_*' run_tests 'unit|properties|fuzz_seeds|command_(adapter_faults|coverage|eval|files|frames|gate|judging|outputs|reports|results|suites)'
}

check_threads() {
  # The properties count allocations with their own operator new, which this runtime defines too.
  compile -fsanitize=thread -Wl,--allow-multiple-definition properties_test truevec_command
  watch "$build/tests/properties_test" --gtest_brief=1 --gtest_filter='*Threads*'
  local cases=(--op "dot,normalize,convert_position" --count 30000)
  watch "$build/truevec" check truevec-array --profile exact --jobs 4 "${cases[@]}"
  watch "$build/truevec" cases "${cases[@]}" >"$build/cases.txt"
  watch "$build/truevec" diff truevec truevec-array --jobs 4 --cases "$build/cases.txt"
  run_tests command_adapter_faults
}

for kind in "${kinds[@]}"; do
  build=$folder/sanitize-$kind
  case $kind in
    address) check_addresses ;;
    thread) check_threads ;;
    *)
      echo "usage: ./dev sanitize [address | thread]..." >&2
      exit 2
      ;;
  esac
  echo "sanitize $kind: clean"
done
