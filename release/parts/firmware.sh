#!/usr/bin/env bash
# The firmware kit: an archive for each chip, headers, tables, and the files by which CMake, Zephyr and ESP-IDF pick one.
# shellcheck source=release/chips.sh
. "$(dirname "$0")/../chips.sh"

stage firmware
for target in "${CHIPS[@]}"; do
  add_archive "$target" "$STAGE/lib/$target" -DRUNTIME="$STAGE/lib/$target/liblexicade_runtime.a"
done
cp -r include "$STAGE"
add_headers "$STAGE/include"
cp -r release/firmware/. docs/{firmware,downloads}.md "$STAGE"
add_chip_notices
pack_tar
