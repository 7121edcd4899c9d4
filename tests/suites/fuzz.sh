#!/usr/bin/env bash
# The fuzz targets' checks without the fuzzer: on seeded inputs, and on every kept finding.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_rust_component fmt rustfmt
need_rust_component clippy clippy
cd fuzz

check() {
  cargo test -q --locked --no-default-features --lib --no-run "$@"
  # Some of the findings were hangs.
  timeout 300 cargo test -q --locked --no-default-features --lib "$@"
}

step rustfmt
cargo fmt --check
step clippy
cargo clippy -q --locked --no-default-features --all-targets -- -D warnings
step properties
check
step "the table's properties, with the look-up of a chip"
check --features chip table
