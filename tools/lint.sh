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
shellcheck --external-sources dev .ci/run tools/*.sh
flake8 --max-line-length 100 spec/proofs tools tests
mypy --strict --cache-dir "$1/mypy" spec/proofs tools
# shellcheck source=tools/peers.sh
source tools/peers.sh
lint_peers "$1"
# The library must classify floats by their bits: src/kernels/bits.hpp says why.
if grep -rnE 'std::(isnan|isinf|isfinite|signbit)' include src/{batch,compat,exact,frames,kernels,single}; then
  exit 1
fi
printf '%s\n' "${code[@]}" | grep '\.cpp$' |
  xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p "$1" --quiet \
    2> >(grep -v 'warnings\? generated' >&2)
echo "lint: clean"
