# shellcheck shell=bash
# Gets the cross tools and QEMU, and builds the images.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

M0=thumbv6m-none-eabi
FIRMWARE=$ROOT/target/firmware
POCKET_TESTS=$ROOT/tests/firmware/pocket
export PYTHONDONTWRITEBYTECODE=1

need_rust_target $M0
need_debian python3 python3
need_debian arm-none-eabi-gcc gcc-arm-none-eabi
if ! { command -v qemu-system-arm && command -v qemu-system-riscv32; } >/dev/null && [ ! -d "$TOOLS/qemu" ]; then
  [ "$(id -u)" -ne 0 ] || refresh_apt || true
  examples/firmware/get-qemu.sh || skip QEMU "install qemu-system-arm and qemu-system-riscv32"
fi
need_debian make make
need_lexicade

# cargo_in FOLDER SUBCOMMAND ARGUMENT...: from the folder, so that its .cargo/config.toml counts.
cargo_in() {
  (cd "$1" && CARGO_TARGET_DIR=$FIRMWARE cargo "$2" -q --locked "${@:3}")
}

# make_pocket VARIABLE=VALUE...
make_pocket() {
  CARGO_TERM_QUIET=true make -s -C examples/firmware/pocket BUILD="$FIRMWARE/pocket" CARGO_TARGET_DIR="$FIRMWARE" \
    LEXICADE="$LEXICADE" EXTRA_CFLAGS=-Werror "$@" >/dev/null
}

build_measured_images() {
  make_pocket
  local name
  for name in calls days; do
    make_pocket MAIN="$POCKET_TESTS/$name.c" MEMORY="$POCKET_TESTS/roomy.ld" IMAGE="$FIRMWARE/pocket/$name.elf"
  done
  cargo_in tests/firmware/rig build --release --target $M0 \
    --bin empty --bin morph_only --bin morph_console --bin everything --bin verify
  cargo_in tests/firmware/rig build --release --target $M0 --features compact --bin count
  cargo_in examples/firmware/microbit build --release
}
