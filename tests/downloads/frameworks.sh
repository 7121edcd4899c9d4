# shellcheck shell=bash disable=SC2153,SC2154 # chips.sh has unpacked the downloads.
# Which archive Arduino, Zephyr and ESP-IDF would link. Their own tools are not run.

# A board, the archive that it needs, its core's build.mcu, and its float flags.
readonly ARDUINO_BOARDS=(
  'Zero thumbv6m-none-eabi cortex-m0plus'
  'STM32F1 thumbv7m-none-eabi cortex-m3'
  'Nano-33-BLE thumbv7em-none-eabi cortex-m4 fpv4-sp-d16 softfp'
  'Feather-nRF52840 thumbv7em-none-eabihf cortex-m4 fpv4-sp-d16 hard'
  'STM32F7,H7 thumbv7em-none-eabihf cortex-m7 fpv4-sp-d16 hard'
  'STM32L5,U5 thumbv8m.main-none-eabihf cortex-m33 fpv4-sp-d16 hard'
  'ESP32-C3 riscv32imc-unknown-none-elf esp32c3'
  'ESP32-C6 riscv32imc-unknown-none-elf esp32c6'
  'ESP32-H2 riscv32imc-unknown-none-elf esp32h2'
)
# An archive, and the Kconfig options of a board that should get it.
readonly ZEPHYR_BOARDS=(
  'thumbv6m-none-eabi ARMV6_M_ARMV8_M_BASELINE'
  'thumbv7m-none-eabi CPU_CORTEX_M3'
  'thumbv7em-none-eabi CPU_CORTEX_M4'
  'thumbv7em-none-eabihf CPU_CORTEX_M7 FP_HARDABI'
  'thumbv8m.main-none-eabihf ARMV8_M_MAINLINE FP_HARDABI'
  'riscv32imc-unknown-none-elf RISCV'
)

# is_archive_of TARGET FILE
is_archive_of() {
  cmp <(ar p "$KIT/lib/$1/liblexicade.a") <(ar p "$2") || fail "$2 is not the archive of $1"
}

# imported_by FILE OPTION...: the archive that a framework's CMake file imports, with those options on.
imported_by() {
  local options=("${@:2}")
  options=("${options[@]/#/-DCONFIG_}")
  cmake "${options[@]/%/=y}" -DZEPHYR_CURRENT_MODULE_DIR="$KIT" -DFILE="$KIT/$1" -P "$BOARD/frameworks.cmake" 2>&1
}

# refuses PATTERN FLAG...: the library's one source file stops the build with that message.
refuses() {
  ! arm-none-eabi-gcc -ffreestanding "${@:2}" -fsyntax-only "$arduino/src/lexicade.c" 2>refusal || fail "${*:2} compiled"
  prints "$1" cat refusal
}

step "each Arduino board's folder, by arduino-cli's rule"
for board in "${ARDUINO_BOARDS[@]}"; do
  read -r _ target mcu fpu abi <<<"$board"
  folder=$arduino/src/$mcu/$fpu-$abi
  [ -d "$folder" ] || folder=$arduino/src/$mcu
  ! was_built "$target" || is_archive_of "$target" "$folder/liblexicade.a"
done
refuses 'Due.*PlatformIO' -DARDUINO_ARCH_SAM
refuses 'Teensy.*PlatformIO' -DTEENSYDUINO
refuses 'only RISC-V boards' -D__riscv
arm-none-eabi-gcc -ffreestanding -DTEENSYDUINO -DPLATFORMIO -fsyntax-only "$arduino/src/lexicade.c"

step "no archive has a section that a linker may refuse"
readelf -SW "$KIT"/lib/*/*.a >sections
grep -q '\.text\.lexicade_version' sections
! grep -Em3 '\.ARM\.ex(idx|tab)|\.riscv\.attributes' sections || fail "an archive has those"

step "Zephyr's module and ESP-IDF's component, against stand-ins"
for board in "${ZEPHYR_BOARDS[@]}"; do
  read -ra options <<<"$board"
  ! was_built "${options[0]}" ||
    is_archive_of "${options[0]}" "$(imported_by zephyr/CMakeLists.txt LEXICADE "${options[@]:1}")"
done
[ -z "$(imported_by zephyr/CMakeLists.txt CPU_CORTEX_M3)" ] || fail "Zephyr got an archive unasked"
component=esp-idf/lexicade/CMakeLists.txt target=riscv32imc-unknown-none-elf
! was_built $target || is_archive_of $target "$(imported_by $component IDF_TARGET_ARCH_RISCV)"
! imported_by $component IDF_TARGET_ARCH_XTENSA >refusal || fail "an Xtensa chip got an archive"
prints 'no archive for' cat refusal
