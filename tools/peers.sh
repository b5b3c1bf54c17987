# shellcheck shell=bash
# What each bundled adapter needs. Source tools/packages.sh first.

all_peers=(glm glm-simd glm-fma glm-fast-math eigen cglm cglm-in-place bullet imath threejs gl-matrix
  gl-matrix-f64 wgpu-matrix numpy scipy euclid)
# Only `./dev check NAME` installs these.
optional_peers=(opencl wgsl)
peer_sources=$(cd "$(dirname "${BASH_SOURCE[0]}")/../adapters" && pwd)

is_peer() { [[ " ${all_peers[*]} ${optional_peers[*]} " == *" $1 "* && $1 != *" "* ]]; }

# unless_on_path PROGRAM PACKAGE: Debian's package must not displace a toolchain from elsewhere.
unless_on_path() { "$1" --version >/dev/null 2>&1 || echo "$2"; }

# The Debian packages of one peer.
packages_of_peer() {
  case $1 in
    glm | glm-*) echo libglm-dev ;;
    eigen) echo libeigen3-dev ;;
    cglm | cglm-in-place) echo libcglm-dev ;;
    bullet) echo libbullet-dev ;;
    imath) echo libimath-dev ;;
    threejs | gl-matrix* | wgpu-matrix) unless_on_path node nodejs && unless_on_path npm npm ;;
    numpy) echo python3-numpy ;;
    scipy) echo python3-scipy ;;
    euclid) echo librust-euclid-dev && unless_on_path cargo cargo ;;
    opencl) echo ocl-icd-opencl-dev pocl-opencl-icd ;;
    # Chromium brings SwiftShader, a Vulkan driver that needs no GPU.
    wgsl) echo libvulkan1 chromium-common && unless_on_path node nodejs && unless_on_path npm npm ;;
  esac
}

packages_of_all_peers() {
  local peer
  for peer in "${all_peers[@]}"; do packages_of_peer "$peer"; done | sort -u
}

# What lint_peers needs, beyond the peers. A rustup toolchain brings its own.
packages_of_peer_linters() {
  unless_on_path rustfmt rustfmt && unless_on_path cargo-clippy rust-clippy
}

# npm_install MANIFEST FOLDER [NPM_OPTION...]: does nothing if FOLDER has what MANIFEST asks for.
npm_install() {
  local manifest=$peer_sources/$1 folder=$2
  shift 2
  cmp -s "$manifest" "$folder/node_modules/.installed" && return
  echo "dev: installing npm packages in $folder" >&2
  mkdir -p "$folder"
  cp "$manifest" "$folder"
  (cd "$folder" && npm install --ignore-scripts --no-audit --no-fund --no-package-lock "$@" >&2) || exit 2
  cp "$folder/package.json" "$folder/node_modules/.installed"
}

# fetch_peers BUILD_FOLDER PEER...: gets what does not come from Debian. Configure after it.
fetch_peers() {
  if [[ " ${*:2} " =~ \ (threejs|gl-matrix|gl-matrix-f64|wgpu-matrix)\  ]]; then
    npm_install node/package.json "$1/adapters/node" --omit=dev
  fi
  if [[ " ${*:2} " == *" wgsl "* ]]; then
    npm_install node/webgpu/package.json "$1/adapters/node/webgpu"
  fi
}

# lint_peers BUILD_FOLDER: the Python, JavaScript and Rust of the adapters, their examples, and the
# programs that show the peers' faults.
lint_peers() (
  folder=$(cd "$1" && pwd)
  examples=$peer_sources/../examples/adapters
  faults=$peer_sources/../examples/peer_faults
  flake8 --max-line-length 100 "$peer_sources" "$examples" "$faults" || exit
  mypy --strict --cache-dir "$folder/mypy-adapters" --python-executable "$(python_with_numpy)" \
    "$peer_sources"/*.py "$examples"/*.py "$faults"/*.py || exit

  npm_install node/package.json "$folder/lint-node" --include=dev
  cd "$folder/lint-node" || exit
  rm -rf ./*.mjs webgpu
  cp -r "$peer_sources/node/webgpu" .
  cp "$peer_sources"/node/*.mjs "$examples"/*.mjs "$faults"/*.mjs .
  node_modules/.bin/eslint --max-warnings 0 ./*.mjs webgpu/*.mjs || exit
  node_modules/.bin/tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2022 \
    --module nodenext --types node ./*.mjs webgpu/*.{mjs,d.ts} || exit

  rustfmt --check --edition 2021 "$peer_sources"/rust/*.rs || exit
  cd "$folder/adapters/rust" && cargo clippy --quiet --offline --target-dir target -- -D warnings
)
