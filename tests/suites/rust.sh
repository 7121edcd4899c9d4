#!/usr/bin/env bash
# The tests and doctests of the Rust workspace. The Python module has a suite of its own.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

cargo test -q --locked --workspace --exclude lexicade-python
step "the core again, with the look-up of a chip"
cargo test -q --locked -p lexicade --features _chip --test core
if [ -d ../shared/data ]; then
  step 'the known answers on outside word lists'
  cargo test -q --locked --workspace --exclude lexicade-python --tests -- --ignored
else
  echo "SKIPPED: the known answers on outside word lists, since ../shared/data is absent"
fi
