#!/usr/bin/env bash
# Generates the C header from ffi/, into include/lexicade.h or the file named.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

# Its output changes between patch releases.
readonly VERSION=0.29.2
cbindgen=$TOOLS/cbindgen/bin/cbindgen
if [ "$("$cbindgen" --version 2>/dev/null)" != "cbindgen $VERSION" ]; then
  CARGO_TARGET_DIR=$TOOLS/cbindgen-build CARGO_PROFILE_DEV_DEBUG=0 \
    cargo install -q --debug --locked --force --root "$TOOLS/cbindgen" "cbindgen@$VERSION" 2>&1 |
    { grep -v 'to your PATH' || true; }
fi
"$cbindgen" --quiet --config ffi/cbindgen.toml --output "${1:-include/lexicade.h}" ffi/src/lib.rs
