# shellcheck shell=bash
# What the firmware kit and the Arduino library share: archives, the header and tables.
# shellcheck source=release/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

readonly FEATURES=panic-halt,english,compact,languages
read -ra CHIPS <<<"${LEXICADE_CHIPS:-$(echo thumbv{6m,7m,7em,8m.main}-none-eabi \
  thumbv{7em,8m.main}-none-eabihf riscv32im{c,ac}-unknown-none-elf)}"
need_rust_target "${CHIPS[@]}"

# add_archive TARGET FOLDER [OPTION OF localize.cmake...]
add_archive() {
  cargo rustc --locked --package lexicade-ffi --profile embedded --target "$1" \
    --crate-type staticlib --no-default-features --features $FEATURES
  mkdir -p "$2"
  cmake -DINPUT="$CARGO_TARGET_DIR/$1/embedded/liblexicade_ffi.a" -DOUTPUT="$2/liblexicade.a" \
    -DTARGET="$1" -DREQUIRED=ON -DSTRIP_DEBUG=ON "${@:3}" -P cmake/localize.cmake
}

# add_table FOLDER NAME OPTION...
add_table() {
  "$LEXICADE" table build --compact --format c --name "$2" --output "$1/$2.h" "${@:3}" >/dev/null
}

# add_headers FOLDER: lexicade.h, which here needs no -D, and the tables.
add_headers() {
  mkdir -p "$1"
  sed 's/^#define LEXICADE_H$/&\n\n#ifndef LEXICADE_NO_STD\n#define LEXICADE_NO_STD\n#endif/' \
    include/lexicade.h >"$1/lexicade.h"
  CARGO_TARGET_DIR=$ROOT/target need_lexicade
  for longest in 4 5 6; do
    add_table "$1" "lexicade_english_3_$longest" --lengths "3-$longest"
  done
}

add_chip_notices() {
  add_notices "$STAGE" "${CHIPS[0]}" $FEATURES lexicade-ffi
}
