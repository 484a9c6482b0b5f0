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
emscripten=$(dirname "$(find "$TOOLS"/lib/emscripten-* /usr/share/emscripten -path '*/system/include/emscripten/bind.h' 2>/dev/null | head -n 1)")
ln -sfn "$TOOLS"/include/{date,nlohmann,gtest} "$emscripten" "$headers/"
cpp_files | grep '\.cpp$' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} clang-tidy-14 --quiet {} -- -std=c++20 \
  -Icore -Itests/core -isystem "$headers" -DWARMPLAN_VERSION='""' -DWARMPLAN_CASES='""' 2>&1 |
  sed '/ warnings\? generated\.$/d'
