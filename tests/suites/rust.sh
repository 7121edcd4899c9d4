#!/usr/bin/env bash
# The tests and doctests of the Rust workspace. The Python module has a suite of its own.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

[ -d ../shared/data ] || echo "SKIPPED: the known answers on outside word lists, since ../shared/data is absent"
cargo test -q --locked --workspace --exclude lexicade-python
step "the core again, with the look-up of a chip"
cargo test -q --locked -p lexicade --features chip --test core
