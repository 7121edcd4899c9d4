#!/usr/bin/env bash
# The MicroPython package for each architecture, with its page and its example.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../lib.sh"

stage micropython
for architecture in armv6m rv32imc; do
  micropython/build $architecture "$STAGE/$architecture"
done
cp docs/micropython.md examples/micropython/daily.py "$STAGE"
add_notices "$STAGE" thumbv6m-none-eabi panic-halt,compact lexicade-ffi
pack_zip
