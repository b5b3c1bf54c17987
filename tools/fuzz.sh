#!/usr/bin/env bash
# usage: fuzz.sh BUILD_FOLDER [SECONDS [NAME...]]
# Runs libFuzzer on each target of tests/fuzz/, or on those named. Each corpus is kept in the build
# folder, so a run goes on from where the last one stopped.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$1/fuzz
seconds=${2:-600}
names=("${@:3}")
if [[ ! $seconds =~ ^[1-9][0-9]{0,8}$ ]]; then
  echo "usage: ./dev fuzz [SECONDS [NAME...]], where SECONDS is a whole number from 1" >&2
  exit 2
fi

cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -C "$root/tools/instrumented.cmake" \
  -DTRUEVEC_LIBFUZZER=ON \
  -DCMAKE_CXX_FLAGS="-O1 -g1 -w -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link \
    -fno-sanitize-recover=all" >/dev/null
cmake --build "$build" --target fuzzer fuzz_replay >&2
programs=$build/tests/fuzz

((${#names[@]} > 0)) || mapfile -t names < <("$programs/fuzz_replay" --list)
for name in "${names[@]}"; do
  "$programs/fuzz_replay" --prepare "$name" "$build/$name"
done

status=0
for name in "${names[@]}"; do
  work=$build/$name
  mkdir -p "$work/corpus"
  if UBSAN_OPTIONS=print_stacktrace=1 "$programs/fuzzer" "--target=$name" \
    -max_total_time="$seconds" -max_len=2048 -timeout=25 -dict="$work/dictionary" \
    -artifact_prefix="$work/" "$work/corpus" "$work/seeds" 2>"$work/log"; then
    echo "$name: nothing found. $(grep DONE "$work/log")"
  else
    tail -n 60 "$work/log"
    echo "$name: FAILED. To run the input again: $programs/fuzz_replay $name FILE"
    status=1
  fi
done
exit $status
