#!/usr/bin/env bash
# The npm package and the page, which one build makes.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian npm nodejs npm
stage page
(cd web && CARGO_TARGET_DIR=$ROOT/target npm pack --loglevel=error --pack-destination "$SCRATCH" >/dev/null)
tar -xf "$SCRATCH/lexicade-$VERSION.tgz" -C "$SCRATCH"
add_notices "$SCRATCH/package" wasm32-unknown-unknown panic-halt,compact lexicade-ffi
tar -czf "$DIST/lexicade-$VERSION.tgz" --sort=name --owner=0 --group=0 -C "$SCRATCH" package

# The form for sheets links more crates than the package does.
add_notices "$SCRATCH/page" wasm32-unknown-unknown default lexicade-sheet-wasm
cp -r web/site/. "$SCRATCH"/page/THIRD-PARTY* "$STAGE"
pack_zip
