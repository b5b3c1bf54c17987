# shellcheck shell=bash
# The Debian packages that each kind of task needs, and how ./dev gets them.

packages_of() {
  case $1 in
    library) echo g++ make cmake ninja-build libhwy-dev ;;
    command) packages_of library && echo libboost-dev libfmt-dev libcli11-dev nlohmann-json3-dev ;;
    peers) packages_of_all_peers ;;
    peer:*) packages_of_peer "${1#peer:}" ;;
    tests) echo libgtest-dev libgmock-dev librapidcheck-dev libgmp-dev libmpfr-dev libcgal-dev libbenchmark-dev libqd-dev python3 ;;
    python) echo python3-dev python3-numpy pybind11-dev ;;
    users) echo git pkgconf cmark ;;
    matrix:*) packages_of_configuration "${1#matrix:}" ;;
    sanitizers) echo clang libclang-rt-dev llvm ;;
    cache) echo ccache ;;
    browser) echo chromium ;;
    provers) echo g++ binutils libboost-dev python3 coq libcoq-flocq libcoq-interval gappa clang-14 z3 ;;
    lint) echo clang-format clang-tidy-22 shellcheck flake8 mypy && packages_of_peer_linters ;;
  esac
}

is_installed() {
  [[ " $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null)" == *" installed "* ]]
}

# need KIND...
need() {
  local kind package wanted=() missing=() as_root=()
  for kind in "$@"; do
    for package in $(packages_of "$kind"); do wanted+=("$package"); done
  done
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "dev: this task needs your system's packages for: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "dev: as root, run: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "dev: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || echo "dev: going on with the package lists as they are" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 || exit 2
}

# The system's NumPy belongs to the system's Python, which need not be the first on PATH.
python_with_numpy() {
  if python3 -c 'import numpy' 2>/dev/null; then command -v python3; else echo /usr/bin/python3; fi
}
