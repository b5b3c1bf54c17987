# shellcheck shell=bash
# The configurations that the golden files are run on. Source tools/packages.sh first.

native_configurations=(gcc-O0 gcc-O3 clang-O0 clang-O3 fast-math-caller lto-caller fast-math-parent
  no-avx2 x87 windows-macros)
foreign_configurations=(aarch64 wasm windows windows-dll)
matrix_checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
matrix_builds=$matrix_checkout/build/matrix

# What a configuration needs, beyond the library's packages.
packages_of_configuration() {
  case $1 in
    clang-* | lto-caller) echo clang ;;
    no-avx2) echo qemu-user ;;
    aarch64) echo g++-aarch64-linux-gnu qemu-user ;;
    windows | windows-dll) echo g++-mingw-w64-x86-64-posix wine wine64 ;;
  esac
}

# Unpacks Debian's Highway for AArch64 into FOLDER. With package lists of its own, apt needs no root
# for that, and the system gains no foreign architecture.
unpack_arm_highway() (
  [[ -d $1/usr ]] && exit
  rm -rf "$1"
  mkdir -p "$1/lists/partial"
  cd "$1"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
    -o Dir::State::Lists="$1/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$1/cache")
  "${apt[@]}" update || echo "dev: going on with the package lists that arrived"
  "${apt[@]}" download libhwy-dev libhwy1
  for package in ./*.deb; do dpkg-deb --extract "$package" unpacked; done
  mv unpacked/usr usr
  rm -rf lists cache
)

# Puts conda-forge's Emscripten and Node on PATH. Debian 12's has no C++20 library.
use_emscripten() {
  local folder=$matrix_builds/emscripten
  if [[ ! -x $folder/bin/emcmake ]]; then
    command -v micromamba || { echo "dev: wasm needs micromamba, to install Emscripten" && return 1; }
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge emscripten=4.0.9
  fi
  export PATH=$folder/bin:$PATH CONDA_PREFIX=$folder
}

# build_in BUILD TARGET...: configurations that name the same build share its library.
build_in() (
  local folder=$matrix_builds/$1 launcher=() flags=-O3 options
  exec 4>"$folder.lock" && flock 4
  local mingw=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix)
  local headers_only=-Dhwy_DIR=$matrix_checkout/tests/matrix/highway_headers
  case $1 in
    gcc-O[03]) options=(-DCMAKE_CXX_COMPILER=g++) flags=${1#gcc} ;;
    clang-O[03]) options=(-DCMAKE_CXX_COMPILER=clang++) flags=${1#clang} ;;
    parent) options=(-DCMAKE_CXX_COMPILER=g++ -DCARELESS_PARENT=ON) ;;
    x87) options=(-DCMAKE_CXX_COMPILER=g++) flags=-mfpmath=387 ;;
    aarch64)
      unpack_arm_highway "$matrix_builds/arm-highway"
      options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
        -Dhwy_DIR="$matrix_builds/arm-highway/usr/lib/aarch64-linux-gnu/cmake/hwy")
      ;;
    wasm)
      launcher=(emcmake) flags='-O3 -fexceptions'
      # Linking at -O2 would run conda-forge's Binaryen, which is too old for its Emscripten.
      options=(-DTRUEVEC_USE_HIGHWAY=OFF
        '-DCMAKE_EXE_LINKER_FLAGS=-O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME')
      ;;
    windows) options=("${mingw[@]}" -DTRUEVEC_USE_HIGHWAY=OFF) ;;
    windows-dll) options=("${mingw[@]}" "$headers_only" -DBUILD_SHARED_LIBS=ON) flags='-O3 -march=haswell -maes' ;;
  esac
  # Assertions stay on where nothing is optimised.
  [[ $flags == -O0 ]] || flags+=' -DNDEBUG'
  "${launcher[@]}" cmake -S "$matrix_checkout/tests/matrix" -B "$folder" -G Ninja "${options[@]}" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$flags" \
    -DTRUEVEC_WARNINGS_AS_ERRORS="$([[ -n ${CI:-} ]] && echo ON || echo OFF)"
  cmake --build "$folder" --target "${@:2}"
)

# Runs a command with a Wine folder and server of its own.
in_wine() (
  exec 4>"$matrix_builds/wine.lock" && flock 4
  export WINEPREFIX=$matrix_builds/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
  WINEPATH=
  for library in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH+="Z:$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library)");"
  done
  export WINEPATH
  trap 'wineserver --wait' EXIT
  "$@"
)

# golden COMMAND...: what it prints is the configuration's result. In a mode that it failed to
# reset, the library may never return.
golden() { (cd "$matrix_checkout/tests/golden" && timeout --verbose 300 "$@" ./*.txt) >&3; }

run_configuration() {
  case $1 in
    gcc-O[03] | clang-O[03])
      build_in "$1" golden
      golden "$matrix_builds/$1/golden"
      ;;
    fast-math-caller)
      # Unoptimised, the library calls inline functions, and the linker may take the caller's copies.
      build_in gcc-O0 golden_fast_math
      golden "$matrix_builds/gcc-O0/golden_fast_math"
      ;;
    lto-caller)
      for build in gcc-O3 clang-O3; do
        build_in $build golden_lto
        golden "$matrix_builds/$build/golden_lto"
      done
      ;;
    fast-math-parent)
      build_in parent golden
      golden "$matrix_builds/parent/golden"
      ;;
    no-avx2)
      build_in gcc-O3 golden
      # The first has SSE4.2, and the second nothing after SSE2.
      for cpu in Westmere Opteron_G1,-pni; do golden qemu-x86_64 -cpu $cpu "$matrix_builds/gcc-O3/golden"; done
      ;;
    x87)
      local output reason='truevec cannot round correctly with x87 arithmetic.*'
      output=$(build_in x87 truevec 2>&1) && echo "it compiled" >&3 && return 1
      echo "$output"
      output=$(grep -o -m 1 "$reason" <<<"$output")
      echo "refused: $output" >&3
      ;;
    windows-macros)
      build_in gcc-O0 after_windows_h
      "$matrix_builds/gcc-O0/after_windows_h"
      echo "the headers compile" >&3
      ;;
    aarch64)
      build_in aarch64 golden
      golden qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu "$matrix_builds/aarch64/golden"
      ;;
    wasm)
      use_emscripten
      build_in wasm golden
      golden node "$matrix_builds/wasm/golden.js"
      ;;
    windows | windows-dll)
      build_in "$1" golden after_windows_h
      in_wine wine "$matrix_builds/$1/after_windows_h.exe"
      in_wine golden wine "$matrix_builds/$1/golden.exe"
      ;;
  esac
}

run_and_report() {
  local files=$matrix_builds/$1 status report
  SECONDS=0
  # In a condition, the shell would ignore set -e for everything that the configuration runs.
  set +e
  (
    set -e
    run_configuration "$1"
  ) 3>"$files.result" &>"$files.log"
  status=$?
  if ((status == 0)); then
    touch "$files.passed"
    report="passed in $SECONDS s"$'\n'$(<"$files.result")
  else
    # A compiler's first errors say the most; other tools explain themselves at the end.
    report="FAILED; the log is $files.log"$'\n'$(
      grep -m 10 'error:' "$files.log" || tail -n 20 "$files.log"
      cat "$files.result"
    )
  fi
  echo "$1: ${report//$'\n'/$'\n  '}"
}

# matrix [NAME...]: runs these configurations, or all. `native` stands for those of this CPU.
matrix() {
  local name names=() failed=() all=("${native_configurations[@]}" "${foreign_configurations[@]}")
  (($# > 0)) || set -- "${all[@]}"
  for name in "$@"; do
    if [[ $name == native ]]; then
      names+=("${native_configurations[@]}")
    elif [[ " ${all[*]} " == *" $name "* && $name != *" "* ]]; then
      names+=("$name")
    else
      echo "dev: there is no configuration '$name'. There are: native ${all[*]}" >&2
      return 2
    fi
  done
  if [[ $(uname -m) != x86_64 ]]; then
    echo "dev: the matrix needs an x86-64 machine" >&2
    return 2
  fi
  need library "${names[@]/#/matrix:}"
  mkdir -p "$matrix_builds"

  for name in "${names[@]}"; do
    while (($(jobs -pr | wc -l) >= CMAKE_BUILD_PARALLEL_LEVEL)); do wait -n || true; done
    rm -f "$matrix_builds/$name.passed"
    run_and_report "$name" &
  done
  wait
  for name in "${names[@]}"; do
    [[ -f $matrix_builds/$name.passed ]] || failed+=("$name")
  done
  ((${#failed[@]} > 0)) || return 0
  echo "matrix: failed: ${failed[*]}"
  return 1
}
