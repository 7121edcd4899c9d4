#!/usr/bin/env bash
# A library without the standard library has what its features say, and refuses the rest.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

WORK=$ROOT/target/encodings

# answers FEATURES EXPECTED: of a plain table, and of a compact one.
answers() {
  local said
  cargo rustc -q --locked -p lexicade-ffi --profile embedded --crate-type staticlib --target-dir "$WORK" \
    --no-default-features --features "panic-halt,$1"
  gcc -std=c99 -Wall -Wextra -pedantic -Werror -DLEXICADE_NO_STD -Iinclude tests/c/encodings.c \
    "$WORK/embedded/liblexicade_ffi.a" -Wl,--gc-sections -o "$WORK/encodings"
  said=$("$WORK/encodings" tests/pinned/table-{1,2}.lxt)
  [ "$said" = "$2" ] || fail "with the features '$1': $said"
}

answers '' 'table_encoding table_encoding'
answers plain 'read table_encoding'
answers plain,compact 'read read'
answers compact 'table_encoding read'
