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
need_debian cmake cmake
need_lexicade

# cargo_in FOLDER SUBCOMMAND ARGUMENT...: from the folder, so that its .cargo/config.toml counts.
cargo_in() {
  (cd "$1" && CARGO_TARGET_DIR=$FIRMWARE cargo "$2" -q --locked "${@:3}")
}

# make_game EXAMPLE VARIABLE=VALUE...: the library leaves its IR, for the bounds of the stack.
make_game() {
  CARGO_TERM_QUIET=true make -s -C "examples/firmware/$1" BUILD="$FIRMWARE/$1" CARGO_TARGET_DIR="$FIRMWARE" \
    LEXICADE="$LEXICADE" EXTRA_CFLAGS=-Werror RUSTC_FLAGS="--emit=llvm-ir=$FIRMWARE/compact.ll" "${@:2}" >/dev/null
}

build_c_images() {
  local name roomy='flash_size=256K ram_size=16K'
  make_game pocket
  for name in calls days moves; do
    make_game pocket SOURCES="$POCKET_TESTS/$name.c" MEMORY_SIZES="$roomy" IMAGE="$FIRMWARE/pocket/$name.elf"
  done
  make_game pocket SOURCES="$POCKET_TESTS/streak.c" LENGTHS=4-4 BUILD="$FIRMWARE/streak"
  make_game badge
  make_game badge SOURCES="$POCKET_TESTS/calendar.c game.c" MEMORY_SIZES="$roomy" IMAGE="$FIRMWARE/badge/calendar.elf"
  cmake -S examples/firmware/pocket -B "$FIRMWARE/cmake" \
    -DLEXICADE_CARGO_TARGET_DIR="$FIRMWARE/default" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON >/dev/null
  # Line tables tell which of the core's files an image holds code from.
  CARGO_PROFILE_EMBEDDED_DEBUG=line-tables-only CARGO_TERM_QUIET=true cmake --build "$FIRMWARE/cmake" >/dev/null
}

build_rust_images() {
  cargo_in tests/firmware/rig build --release --target $M0 \
    --bin empty --bin morph_only --bin morph_console --bin everything --bin verify
  cargo_in tests/firmware/rig build --release --target $M0 --features compact --bin count
  cargo_in examples/firmware/microbit build --release
}

build_measured_images() {
  together build_c_images build_rust_images
}
