#!/usr/bin/env bash
# The games on emulated chips, their budgets, and the proof that the library can't panic.
# shellcheck source=tests/firmware/tools.sh
. "$(dirname "$0")/../firmware/tools.sh"

M4=thumbv7em-none-eabihf
RISCV=riscv32imac-unknown-none-elf
MICROBIT=examples/firmware/microbit
COMMON=examples/firmware/common
RIG=tests/firmware/rig

need_rust_target $M4 $RISCV
need_rust_component fmt rustfmt
need_rust_component clippy clippy
need_debian npm nodejs npm
need_python_tools ruff 'mypy~=2.5.0'
[ -d "$TOOLS/rp2040js/node_modules/rp2040js" ] ||
  npm install --silent --ignore-scripts --prefix "$TOOLS/rp2040js" rp2040js@1.4.3 || skip rp2040js "npm install rp2040js"

step images
build_measured_images
make_game pocket BOARD="$POCKET_TESTS/rp2040js"
arm-none-eabi-objcopy -O binary "$FIRMWARE"/pocket/rp2040js.{elf,bin}
cargo_in $RIG build --release --target $M0 --bin hidden_only
cargo_in $RIG build --release --target $M0 --target $M4 --target $RISCV --bin replay

step lints
(cd $MICROBIT && cargo fmt --check -p lexicade-microbit -p lexicade-portable)
(cd $RIG && cargo fmt --check)
cargo_in $MICROBIT clippy --release -- -D warnings
cargo_in $MICROBIT clippy -p lexicade-portable --target host-tuple --all-targets -- -D warnings
cargo_in $RIG clippy --release --target $M0 -- -D warnings
ruff check -q tests/firmware examples/firmware
ruff format -q --check tests/firmware examples/firmware
mypy --strict --python-version 3.11 --cache-dir "$FIRMWARE/mypy" examples/firmware/badge

step line editor and power cuts
cargo_in $MICROBIT test -p lexicade-portable --target host-tuple -- --nocapture
cc -std=c11 -O1 -Wall -Wextra -Werror -I include -I $COMMON "$POCKET_TESTS/power_cuts.c" $COMMON/store.c -o "$FIRMWARE/pocket/power_cuts"
"$FIRMWARE/pocket/power_cuts"

step no panic, no allocation
bash tests/suites/no-panic.sh

play() { python3 -m unittest discover -s tests/firmware; }
measure() { python3 tests/firmware/budgets.py; }
step games, transcripts, linking and budgets
together play measure
