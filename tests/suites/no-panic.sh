#!/usr/bin/env bash
# Proves at link time that nothing in the no_std library can panic or allocate on a Cortex-M0.
#
# The C ABI covers the whole core. Its panic handler is made to call a symbol that doesn't exist, and
# every export is linked with unused code dropped and no C library, so the link succeeds only if no
# export reaches the handler or an allocator.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

TARGET=thumbv6m-none-eabi
WORK=$ROOT/target/no-panic
need_rust_target $TARGET
need_debian nm binutils
LINKER=$(rustc --print target-libdir)/../bin/rust-lld

# build WORKSPACE TARGET_DIR: sets LIBRARY, and leaves its IR for the bounds of the stack.
# Cargo would mistake two workspaces that share a folder.
build() {
  LIBRARY=$2/$TARGET/embedded/liblexicade_ffi.a
  (cd "$1" && CARGO_TARGET_DIR=$2 cargo rustc -q --locked -p lexicade-ffi --profile embedded --target $TARGET \
    --no-default-features --features english,compact,languages,panic-proof --crate-type staticlib -- --emit="llvm-ir=$2/library.ll")
}

exports() {
  nm "$LIBRARY" 2>/dev/null | awk '$2 == "T" && $3 ~ /^lexicade_/ { print $3 }' | sort -u
}

declared() {
  cc -E -P -DLEXICADE_NO_STD include/lexicade.h | grep -oE '\blexicade_[a-z0-9_]+\(' | tr -d '(' |
    grep -vx lexicade_panic_hook | sort -u
}

link_every_export() {
  local keep
  mapfile -t keep < <(exports | sed 's/^/--undefined=/')
  "$LINKER" -flavor gnu --gc-sections --entry=lexicade_version "${keep[@]}" "$LIBRARY" -o "$WORK/proof.elf"
}

step "every export links"
build "$ROOT" "$WORK/sound"
diff <(declared) <(exports) || fail "the library's exports are not those of the header"
link_every_export || fail "an export can panic or allocate"
echo "$(exports | wc -l) exports reach no panic and no allocator"

step "a planted panic fails the proof"
rm -rf "$WORK/planted"
mkdir -p "$WORK/planted"
git ls-files -z '*Cargo.toml' Cargo.lock '*.rs' core/data tests/transcripts | xargs -0 cp --parents -t "$WORK/planted"
sed -i 's/^    pub fn undo(.*{$/& let _ = [1, 2][self.moves() as usize];/' "$WORK/planted/core/src/morph/ends.rs"
build "$WORK/planted" "$WORK/unsound"
if link_every_export 2>"$WORK/planted.log"; then fail "the planted panic went unnoticed"; fi
grep 'undefined symbol: lexicade_can_panic' "$WORK/planted.log"
