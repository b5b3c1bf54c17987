#!/usr/bin/env bash
# usage: lint.sh BUILD_FOLDER | lint.sh --format
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mapfile -t code < <(find adapters bench examples include spec/proofs src tests -type f \
  \( -name '*.cpp' -o -name '*.hpp' -o -name '*.inl' -o -name '*.c' -o -name '*.h' \) | sort)
if [[ $1 == --format ]]; then
  exec clang-format -i "${code[@]}"
fi

clang-format --dry-run --Werror "${code[@]}"
shellcheck --external-sources dev .ci/run tools/*.sh adapters/launcher.sh.in
flake8 --max-line-length 100 --filename '*.py,*.pyi' bench spec/proofs src tools tests examples/run_cases.py
mypy --strict --cache-dir "$1/mypy" spec/proofs tools tests/docs tests/install examples/run_cases.py
# shellcheck source=tools/packages.sh
source tools/packages.sh
mypy --strict --cache-dir "$1/mypy-package" --python-executable "$(python_with_numpy)" \
  src/bindings/python/truevec bench/numpy_peers.py
python3 tools/portability.py
python3 tools/layers.py
# shellcheck source=tools/peers.sh
source tools/peers.sh
lint_peers "$1"
# The library must classify floats by their bits: src/base/bits.hpp says why.
if grep -rnE 'std::(isnan|isinf|isfinite|signbit)' include src/{base,bindings,calls,compat,composed,exact,formula,frames,simd,stages,sums,symbolic}; then
  exit 1
fi

# Most of clang-tidy's time goes on headers, so it gets each target's sources as one file. That needs
# the private names within a target to differ. Releases before 21 also match in system headers, and
# take four times as long.
cmake -S . -B "$1/unity" -DTRUEVEC_BUILD_TESTS=ON -DTRUEVEC_BUILD_BENCHMARKS=ON \
  -DTRUEVEC_BUILD_PYTHON=ON -DPython_EXECUTABLE="$(python_with_numpy)" \
  -DTRUEVEC_LINTING=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$1/unity/compile_commands.json" | sort -u |
  xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 -p "$1/unity" --config-file .clang-tidy --quiet \
    2> >(grep -v 'warnings\? generated' >&2)
clang-tidy-22 --quiet tests/c_consumer/main.c -- -std=c89 -Iinclude/truevec/compat -I"$1/src/compat/lower_case"
clang-tidy-22 --quiet tests/install/consumer/c_interface.c -- -std=c99 -Iinclude
echo "lint: clean"
