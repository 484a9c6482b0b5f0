#!/usr/bin/env bash
# Builds the page and serves it. Arguments go to Vite: npm start -- --port 8080
source "$(dirname "$0")/toolchain.sh"

bash scripts/build.sh
build_page
say "serving the page"
exec vite preview --config web/page/vite.config.ts "$@"
