#!/usr/bin/env bash
# Builds liblexicade.a and liblexicade.so in target/c, for every suite that links them.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian cmake cmake
need_debian make make
cmake -S . -B target/c >/dev/null
CARGO_TERM_QUIET=true cmake --build target/c >/dev/null
