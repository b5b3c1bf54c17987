# shellcheck shell=bash
# The configurations that the golden files are run on. Source tools/packages.sh first.

native_configurations=(gcc-O0 gcc-O3 clang-O0 clang-O3 fast-math-caller lto-caller fast-math-parent
  mixed-compilers no-avx2 x87 windows-macros)
foreign_configurations=(current wheel aarch64 aarch64-afp wasm wasm-sse2 windows windows-dll)
matrix_checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
matrix_builds=$matrix_checkout/build/matrix

# What a configuration needs, beyond the library's packages.
packages_of_configuration() {
  case $1 in
    clang-* | lto-caller) echo clang ;;
    mixed-compilers) echo clang libboost-dev binutils python3 ;;
    current) echo libboost-dev binutils python3 ;;
    wheel) echo git ;;
    no-avx2) echo qemu-user ;;
    aarch64 | aarch64-afp) echo g++-aarch64-linux-gnu qemu-user ;;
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

# use_conda FOLDER PACKAGE...: puts these packages of conda-forge first on PATH.
use_conda() {
  local folder=$matrix_builds/$1
  (
    exec 4>"$folder.lock" && flock 4
    [[ -f $folder/packages && $(<"$folder/packages") == "${*:2}" ]] && exit
    command -v micromamba || { echo "error: micromamba is needed, to install ${*:2}" && exit 1; }
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "${@:2}"
    echo "${*:2}" >"$folder/packages"
  )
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
    gcc-O0) options=(-DCMAKE_CXX_COMPILER=g++ -DTRUEVEC_USE_AVX512=OFF) flags=-O0 ;;
    gcc-O3) options=(-DCMAKE_CXX_COMPILER=g++) ;;
    clang-O[03]) options=(-DCMAKE_CXX_COMPILER=clang++) flags=${1#clang} ;;
    current)
      options=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_PREFIX_PATH="$CONDA_PREFIX" -DTRUEVEC_BUILD_COMMAND=ON
        -DCMAKE_UNITY_BUILD="${TRUEVEC_CI:-0}" -DCMAKE_UNITY_BUILD_BATCH_SIZE=16)
      ;;
    parent) options=(-DCMAKE_CXX_COMPILER=g++ -DCARELESS_PARENT=ON) ;;
    x87) options=(-DCMAKE_CXX_COMPILER=g++) flags=-mfpmath=387 ;;
    aarch64)
      unpack_arm_highway "$matrix_builds/arm-highway"
      options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
        -Dhwy_DIR="$matrix_builds/arm-highway/usr/lib/aarch64-linux-gnu/cmake/hwy")
      ;;
    wasm | wasm-sse2)
      launcher=(emcmake) flags='-O3 -fexceptions'
      [[ $1 == wasm ]] || flags+=' -msimd128 -msse2'
      # Linking at -O2 would run conda-forge's Binaryen, which is too old for its Emscripten.
      options=(-DTRUEVEC_USE_HIGHWAY=OFF
        '-DCMAKE_EXE_LINKER_FLAGS=-O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME')
      ;;
    windows) options=("${mingw[@]}" -DTRUEVEC_USE_HIGHWAY=OFF) ;;
    windows-dll) options=("${mingw[@]}" "$headers_only" -DBUILD_SHARED_LIBS=ON) flags='-O3 -march=haswell -maes' ;;
  esac
  [[ " $* " != *" truevec_oracle "* ]] || options+=(-DTRUEVEC_BUILD_ORACLE=ON)
  # Assertions stay on where nothing is optimised.
  [[ $flags == -O0 ]] || flags+=' -DNDEBUG'
  "${launcher[@]}" cmake -S "$matrix_checkout/tests/matrix" -B "$folder" -G Ninja "${options[@]}" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$flags" \
    -DTRUEVEC_WARNINGS_AS_ERRORS="${TRUEVEC_CI:-0}"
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

# same_symbols BUILD: compares the symbols of its public functions with those of Debian's GCC.
same_symbols() {
  build_in "$1" truevec truevec_oracle truevec_kaim
  python3 -B "$matrix_checkout/tests/install/same_symbols.py" "$matrix_builds/$1" "$matrix_builds/gcc-O0" >&3
}

# link_across COMPILER CALLER_BUILD LIBRARY_BUILD: runs one compiler's caller on the other's library.
link_across() {
  local program=$matrix_builds/$2/golden_on_$3
  "$1" -o "$program" "$matrix_builds/$2"/CMakeFiles/golden.dir/Unity/*.o \
    "$matrix_builds/$3/truevec/src/libtruevec.a" -lhwy
  golden "$program"
}

# check_current_peer NAME: GLM and Eigen each have one known fault, which tools/peer_faults.py has.
check_current_peer() {
  local folder=$matrix_builds/current report
  report=$("$folder/truevec/truevec" check --count 500 -- "$folder/$1") || (($? == 1)) || return
  echo "$report"
  awk '$2 == "FAIL" && $1 != "rotation_between:f64" { print > "/dev/stderr"; failed = 1 }
    END { exit failed }' <<<"$report"
}

# The whole project, with the newest release of each tool and library.
run_current() {
  local folder=$matrix_builds/current
  build_in gcc-O0 truevec truevec_oracle truevec_kaim
  use_conda current-tools gxx cmake ninja libhwy fmt cli11 libboost-devel nlohmann_json glm eigen
  micromamba list --prefix "$CONDA_PREFIX" |
    awk '$1 ~ /^(gxx|cmake|libhwy|fmt|cli11|libboost-headers)$/ { printf "%s %s; ", $1, $2 } END { print "" }' >&3
  build_in current golden truevec_command truevec_gevec3d glm_adapter eigen_adapter
  golden "$folder/golden"
  same_symbols current
  "$folder/truevec/truevec" check truevec-array --profile exact --count 500
  check_current_peer glm
  local eigen
  eigen=$(micromamba list --prefix "$CONDA_PREFIX" | awk '$1 == "eigen" { print $2 }')
  check_current_peer eigen | grep -F "Eigen $eigen,"
}

# with_numpy REQUIREMENT PIP_ARGUMENT...: installs and tests the package in a fresh environment.
with_numpy() (
  use_conda "python-${1//[^a-z0-9]/}" python=3.12 "$1" pip scikit-build-core pybind11
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  cd "$folder"
  python -m venv --system-site-packages fresh
  fresh/bin/python -m pip install --no-index --no-build-isolation "${@:2}"
  fresh/bin/python -B -W error -m unittest discover -s "$matrix_checkout/tests/bindings" -p 'test_python_*'
  ldd fresh/lib/*/site-packages/truevec/_core.*.so | grep "libhwy.* => $folder/"
  fresh/bin/python -c 'import numpy, sys, truevec
print("NumPy", numpy.__version__, truevec.simd_target(), "from", sys.argv[1])' "${2##*/}" >&3
)

# One wheel for both generations of NumPy, and an install from the committed files for each.
run_wheel() {
  local wheels=$matrix_builds/wheels requirement
  rm -rf "$wheels"
  (
    use_conda python-numpy2 python=3.12 'numpy>=2' pip scikit-build-core pybind11
    python -m pip wheel --no-index --no-build-isolation --no-deps --wheel-dir "$wheels" "$matrix_checkout"
  )
  for requirement in 'numpy>=2' 'numpy=1'; do
    with_numpy "$requirement" "$wheels"/truevec-*.whl
    with_numpy "$requirement" "git+file://$matrix_checkout"
  done
}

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
    mixed-compilers)
      build_in gcc-O0 truevec truevec_oracle truevec_kaim
      same_symbols clang-O0
      build_in gcc-O3 golden
      build_in clang-O3 golden
      link_across clang++ clang-O3 gcc-O3
      link_across g++ gcc-O3 clang-O3
      ;;
    current) run_current ;;
    wheel) run_wheel ;;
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
    aarch64-afp)
      build_in aarch64 golden
      use_conda qemu 'qemu-execve-aarch64>=10' # Debian 12's has no CPU that flushes inputs alone.
      golden qemu-execve-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$matrix_builds/aarch64/golden"
      ;;
    wasm | wasm-sse2)
      use_conda emscripten emscripten=4.0.9 # Debian 12's has no C++20 library.
      build_in "$1" golden
      golden node "$matrix_builds/$1/golden.js"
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
