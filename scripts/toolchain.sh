# Sourced by the other scripts: finds or installs the tools, and says what it is doing.
# WARMPLAN_CACHE names the folder for downloads; WARMPLAN_TOOLCHAIN=system skips conda-forge.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE="${WARMPLAN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/warmplan}"
CONDA_PACKAGES=(emscripten=3.1.58 clangxx=19 howardhinnant_date=3.0.4 nlohmann_json=3.12.0 gtest=1.18 cmake ninja)
DEBIAN_PACKAGES=(emscripten node-acorn clang libclang-rt-dev libhowardhinnant-date-dev nlohmann-json3-dev
  libgtest-dev cmake ninja-build)
PATH="$PWD/node_modules/.bin:$PATH"

say() { printf 'warmplan: %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null; }

# Runs a step, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { printf '%s\n' "$output" >&2 && fail "this failed: $*"; }
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

apt_install() {
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "installing ${missing[*]} with apt-get"
  quietly as_root apt-get update
  quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

conda_program() {
  [ "${WARMPLAN_TOOLCHAIN:-}" != system ] && { command -v micromamba || command -v mamba || command -v conda; }
}

# conda_environment NAME PACKAGE...: prints the folder of an environment that holds these packages.
conda_environment() {
  local prefix
  prefix="$CACHE/$1-$(printf '%s' "${*:2}" | cksum | cut -d' ' -f1)"
  if [ ! -e "$prefix/.complete" ]; then
    say "installing ${*:2} from conda-forge into $prefix"
    rm -rf "$prefix"
    quietly "$(conda_program)" create -y -p "$prefix" --override-channels -c conda-forge "${@:2}"
    touch "$prefix/.complete"
  fi
  printf '%s\n' "$prefix"
}

# Sets TOOLS, the prefix of the compilers and libraries, and BUILD, the folder for what they make.
need_toolchain() {
  if conda_program >/dev/null; then
    TOOLS=$(conda_environment toolchain "${CONDA_PACKAGES[@]}")
  elif have apt-get; then
    apt_install "${DEBIAN_PACKAGES[@]}"
    TOOLS=/usr
  else
    fail "install micromamba (https://mamba.readthedocs.io), then run this again"
  fi
  BUILD="build/$(basename "$TOOLS")"
}

# The toolchain's own Node and Python stay off everything else's PATH. Debian's Emscripten needs NODE_PATH for acorn.
with_tools() { PATH="$TOOLS/bin:$PATH" NODE_PATH=/usr/share/nodejs "$@"; }

# cmake_build NAME CONFIGURE_COMMAND...: configures $BUILD/NAME once, then builds what changed.
cmake_build() {
  local folder="$BUILD/$1"
  [ -e "$folder/build.ninja" ] ||
    quietly with_tools "${@:2}" -S . -B "$folder" -G Ninja -DCMAKE_PREFIX_PATH="$TOOLS"
  with_tools cmake --build "$folder"
}

need_npm_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] && [ -e node_modules/.bin/tsx ] && return
  say "installing npm packages"
  quietly npm ci --include=dev --ignore-scripts
}

# Sets WARMPLAN_BROWSER, unless it is set or Playwright brings its own.
need_browser() {
  [ -z "${WARMPLAN_BROWSER:-}" ] || return 0
  local find_browser='command -v chromium || command -v google-chrome'
  if ! eval "$find_browser" >/dev/null && [ "$(. /etc/os-release 2>/dev/null && echo "$ID")" = debian ]; then
    apt_install chromium fonts-dejavu-core
  fi
  if WARMPLAN_BROWSER=$(eval "$find_browser"); then
    export WARMPLAN_BROWSER
  else
    say "installing Playwright's Chromium"
    quietly playwright install --with-deps chromium
  fi
}

need_native_build() {
  say "building the core natively, with sanitizers"
  cmake_build native cmake -DCMAKE_CXX_COMPILER="$TOOLS/bin/clang++"
}

build_page() {
  say "building the page into build/page"
  quietly vite build --config web/page/vite.config.ts
}
