#!/usr/bin/env bash
# The sketch in QEMU: from the Arduino library, and from each archive of the firmware kit.
# shellcheck source=tests/downloads/lib.sh
. "$(dirname "$0")/lib.sh"

need_debian arm-none-eabi-g++ gcc-arm-none-eabi
command -v qemu-system-arm >/dev/null || "$ROOT/examples/firmware/get-qemu.sh" || skip QEMU "install qemu-system-arm"
readonly BOARD=$ROOT/tests/downloads/board

# An archive, a machine that runs it, and the flags of a chip that should get it.
readonly CHIPS=(
  'thumbv6m-none-eabi microbit -mcpu=cortex-m0plus'
  'thumbv6m-none-eabi mps2-an505 -mcpu=cortex-m23'
  'thumbv7m-none-eabi mps2-an386 -mcpu=cortex-m3'
  'thumbv7em-none-eabi mps2-an386 -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=softfp'
  'thumbv7em-none-eabihf mps2-an386 -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard'
  'thumbv8m.main-none-eabi mps2-an505 -mcpu=cortex-m33 -mfloat-abi=softfp'
  'thumbv8m.main-none-eabihf mps2-an505 -mcpu=cortex-m33 -mfloat-abi=hard'
  'riscv32imc-unknown-none-elf riscv32 -march=rv32imc_zicsr_zifencei -mabi=ilp32'
  'riscv32imac-unknown-none-elf riscv32 -march=rv32imac_zicsr_zifencei -mabi=ilp32'
)
# Where flash and RAM begin, on the machines that differ from a SAMD21.
declare -A MEMORY=(
  [mps2-an505]='-Wl,--defsym=flash=0x10000000,--defsym=ram=0x38000000'
  [riscv32]='-Wl,--defsym=flash=0x80000000,--defsym=ram=0x80100000'
)

# plays MACHINE IMAGE: with each line ending, a line far too long, a hint, and a score.
plays() {
  printf '\r\nt\rcat\ndog\r\n%02000d\ncxt\ncot\n/hint\ndot\ndog\nn\nAda\n' 0 >typed.txt
  prints 'Press Enter.*too long.*cxt is not a valid word.*Hint: .*Ada +15' \
    timeout 120 "$ROOT/examples/firmware/qemu.sh" "$1" "$2" -semihosting -global nrf51-soc.sram-size=32768
}

was_built() {
  [[ " ${LEXICADE_CHIPS:-$1} " == *" $1 "* ]]
}

# configure FOLDER MACHINE FLAGS
configure() {
  local tools=arm-none-eabi flags="-mthumb $3"
  if [ "$2" = riscv32 ]; then
    tools=riscv64-unknown-elf flags=$3
    need_debian $tools-g++ gcc-$tools
  fi
  cmake -S "$BOARD" -B "$1" -DSKETCH="$sketch" -DCMAKE_PREFIX_PATH="$KIT" -DCMAKE_SYSTEM_NAME=Generic \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_C_COMPILER=$tools-gcc -DCMAKE_CXX_COMPILER=$tools-g++ \
    -DCMAKE_{C,CXX}_FLAGS="-ffreestanding $flags" -DCMAKE_EXE_LINKER_FLAGS="${MEMORY[$2]:-}"
}

unpack arduino
arduino=$KIT sketch=$KIT/examples/SerialGame/SerialGame.ino
unpack firmware
for folder in "$arduino" "$KIT"; do has_notices "$folder" crc; done

step "the Arduino library, with the flags of the SAMD core"
samd=(-mcpu=cortex-m0plus -mthumb -Os -ffunction-sections -fdata-sections -ffreestanding -Wall -Wextra -Werror -I"$arduino/src")
arm-none-eabi-gcc "${samd[@]}" -std=gnu11 -c "$arduino/src/lexicade.c"
# The kit's runtime stands in for the core's C library.
arm-none-eabi-g++ "${samd[@]}" -std=gnu++11 -fno-threadsafe-statics -fno-rtti -fno-exceptions -nostdlib \
  -include "$BOARD/Arduino.h" -x c++ "$sketch" -x none "$BOARD/board.cpp" lexicade.o -T "$BOARD/board.ld" \
  -Wl,--gc-sections,--fatal-warnings -L"$arduino/src/cortex-m0plus" -llexicade \
  "$KIT/lib/thumbv6m-none-eabi/liblexicade_runtime.a" -o sketch.elf
arm-none-eabi-size sketch.elf
plays microbit sketch.elf

# shellcheck source=tests/downloads/frameworks.sh
. "$ROOT/tests/downloads/frameworks.sh"

for chip in "${CHIPS[@]}"; do
  read -r target machine flags <<<"$chip"
  was_built "$target" || continue
  step "the firmware kit with $flags"
  rm -rf build
  prints "Lexicade: $target"$'\n' configure build "$machine" "$flags"
  cmake --build build >/dev/null
  plays "$machine" build/game.elf
done

step "a chip that has no archive"
! configure refused none -mcpu=cortex-a7 >refusal 2>&1 || fail "a Cortex-A7 got an archive"
prints 'no archive for this chip' cat refusal
