# shellcheck shell=bash
# Builds MicroPython for an emulated chip, and runs the tests on it.
# shellcheck source=micropython/tools.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../micropython/tools.sh"

need_debian make make
need_python_tools pytest littlefs-python mpremote==1.25.0
if ! { command -v qemu-system-arm && command -v qemu-system-riscv32; } >/dev/null && [ ! -d "$TOOLS/qemu" ]; then
  [ "$(id -u)" -ne 0 ] || refresh_apt || true
  examples/firmware/get-qemu.sh || skip QEMU "install qemu-system-arm and qemu-system-riscv32"
fi

# build_firmware m0|m4|m33|rv32
build_firmware() {
  make -s -j"$(nproc)" -C "$MICROPYTHON/ports/qemu" BOARD="$1" BOARD_DIR="$ROOT/tests/micropython" >/dev/null
}

# test_on CHIP PACKAGE ARGUMENT OF PYTEST...
test_on() {
  CHIP=$1 PACKAGE=$2 FIRMWARE=$MICROPYTHON/ports/qemu/build-$1/firmware.elf \
    pytest -q -p no:cacheprovider "${@:3}"
}
