#!/usr/bin/env bash
# Checks the format, lint and types of all code. With --fix, it only formats.
source "$(dirname "$0")/toolchain.sh"

need_npm_packages
# One version of the two tools, since others format differently.
have clang-format-14 && have clang-tidy-14 || apt_install clang-format-14 clang-tidy-14
cpp_files() { find core wasm tests -name node_modules -prune -o \( -name '*.cpp' -o -name '*.h' \) -print; }

if [ "${1:-}" = --fix ]; then
  cpp_files | xargs clang-format-14 -i
  exec biome check --write
fi

say "checking TypeScript"
biome ci --error-on-warnings
tsc --project scripts/tsconfig.source.json

say "checking the format of the C++"
cpp_files | xargs clang-format-14 --dry-run --Werror

say "running clang-tidy"
need_toolchain
headers="$PWD/$BUILD/tidy-include"
mkdir -p "$headers"
ln -sfn "$TOOLS"/include/{date,nlohmann,gtest} "$headers/"

# tidy FOLDERS FLAG...
tidy() {
  cpp_files | grep -E "^($1)/.*\.cpp$" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} clang-tidy-14 --quiet {} -- \
    -std=c++20 -Icore -isystem "$headers" "${@:2}" 2>&1 | sed '/ warnings\? generated\.$/d'
}
# The bindings need Emscripten's own libc++, which clang 14 reads only without its visibility attributes.
read -ra emscripten_flags <<<"$(with_tools em++ --cflags)"
tidy wasm "${emscripten_flags[@]}" -D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS -DWARMPLAN_VERSION='""'
tidy 'core|tests' -Itests/core -DWARMPLAN_CASES='""'
