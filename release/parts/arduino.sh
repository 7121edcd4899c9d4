#!/usr/bin/env bash
# The Arduino library: examples/arduino, with headers, tables and archives.
# shellcheck source=release/chips.sh
. "$(dirname "$0")/../chips.sh"

# Arduino looks in src/MCU/FPU-ABI for a board with float flags, and then in src/MCU.
# The STM32 core names fpv4-sp-d16 for every chip that has an FPU.
declare -A FOLDERS=(
  [thumbv6m-none-eabi]='cortex-m0 cortex-m0plus'
  [thumbv7m-none-eabi]='cortex-m3'
  [thumbv7em-none-eabi]='cortex-m4 cortex-m7'
  [thumbv7em-none-eabihf]='cortex-m4/fpv4-sp-d16-hard cortex-m7/fpv4-sp-d16-hard cortex-m7/fpv5-d16-hard'
  [thumbv8m.main-none-eabi]='cortex-m33'
  [thumbv8m.main-none-eabihf]='cortex-m33/fpv4-sp-d16-hard cortex-m33/fpv5-sp-d16-hard'
  [riscv32imc-unknown-none-elf]='esp32c3 esp32c6 esp32h2'
)

stage arduino
cp -r examples/arduino/. "$STAGE"
sed -i "s/@VERSION@/$VERSION/" "$STAGE"/library.{json,properties}
for target in "${CHIPS[@]}"; do
  for folder in ${FOLDERS[$target]:-}; do add_archive "$target" "$STAGE/src/$folder"; done
done
add_headers "$STAGE/src"
add_chip_notices
pack_zip
