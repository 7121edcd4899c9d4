#!/usr/bin/env bash
# Formatting and lints of the Rust workspace and of every shell script, and the records of public names.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_rust_component fmt rustfmt
need_rust_component clippy clippy
need_debian shellcheck shellcheck
need_python_tools 'mypy~=2.5.0' 'ruff~=0.17.0'

step rustfmt
cargo fmt --all --check
step clippy
cargo clippy -q --locked --workspace --all-targets -- -D warnings
cargo clippy -q --locked -p lexicade --no-default-features -- -D warnings
step 'rustdoc, and the public names against their records'
tests/names/run.sh
step "that check's ruff and mypy"
ruff check -q tests/names
ruff format -q --diff tests/names
mypy --strict tests/names
step shellcheck
git ls-files -z '*.sh' tests/run .ci/run bench/run core/data/notes/derive tools/generate | xargs -0 shellcheck -x
step "the benchmarks' formatting"
cargo fmt --manifest-path bench/Cargo.toml --check
