#!/usr/bin/env bash
# Times the package, the command line and the elements.
source "$(dirname "$0")/toolchain.sh"

bash scripts/build.sh
need_browser
build_page
for bench in main command-line elements; do tsx "tests/bench/$bench.ts"; done
