#!/usr/bin/env bash
# Builds the package into dist/.
source "$(dirname "$0")/toolchain.sh"

need_npm_packages
need_toolchain
say "building the WebAssembly core"
cmake_build wasm emcmake cmake >&2
mkdir -p build/wasm
for built in warmplan.wasm:warmplan.wasm warmplan.js:warmplan.cjs; do
  cmp -s "$BUILD/wasm/${built%:*}" "build/wasm/${built#*:}" || cp "$BUILD/wasm/${built%:*}" "build/wasm/${built#*:}"
done
say "bundling the package"
tsx scripts/bundle.ts >&2
