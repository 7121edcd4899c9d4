#!/usr/bin/env bash
# Formatting and lints of the Rust workspace and of every shell script.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_rust_component fmt rustfmt
need_rust_component clippy clippy
need_debian shellcheck shellcheck

step rustfmt
cargo fmt --all --check
step clippy
cargo clippy -q --locked --workspace --all-targets -- -D warnings
cargo clippy -q --locked -p lexicade --no-default-features -- -D warnings
step rustdoc
RUSTDOCFLAGS='-D warnings' cargo doc -q --locked --no-deps -p lexicade -p lexicade-files -p lexicade-sheet
step shellcheck
git ls-files -z '*.sh' tests/run .ci/run bench/run core/data/notes/derive tools/generate | xargs -0 shellcheck -x
step "the benchmarks' formatting"
cargo fmt --manifest-path bench/Cargo.toml --check
