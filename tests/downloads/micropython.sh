#!/usr/bin/env bash
# The MicroPython download on each emulated chip, and its installation by mpremote.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../../release/lib.sh"
# shellcheck source=tests/micropython/tools.sh
. tests/micropython/tools.sh

# It only makes the table with clues that some transcripts need.
[ -n "${LEXICADE:-}" ] || CARGO_TARGET_DIR=$ROOT/target need_lexicade
stage micropython
(cd "$SCRATCH" && cmake -E tar xf "$DIST/${STAGE##*/}.zip")

for pair in m0:armv6m m4:armv6m m33:armv6m rv32:rv32imc; do
  chip=${pair%:*} architecture=${pair#*:}
  step "MicroPython on $chip"
  need_compiler "$architecture"
  build_firmware "$chip"
  test_on "$chip" "$STAGE/$architecture" tests/micropython
done
step mpremote
test_on m4 "$STAGE/armv6m" tests/micropython/installing.py
