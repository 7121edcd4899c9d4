#!/usr/bin/env bash
# A desktop's C kit: what `cmake --install` lays down, and the command.
# shellcheck source=release/linkers.sh
. "$(dirname "$0")/../linkers.sh"

link_for "$1"
need_debian make make
stage "$1"

command=lexicade pack=pack_tar options=()
if [[ $1 == windows-* ]]; then
  command=lexicade.exe pack=pack_zip
  options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
fi

cmake -S . -B "$SCRATCH/build" -DLEXICADE_RUST_TARGET="$TARGET" -DLEXICADE_CARGO="$CARGO" \
  -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=ON "${options[@]}" >/dev/null
cmake --build "$SCRATCH/build" >/dev/null
cmake --install "$SCRATCH/build" --prefix "$STAGE" >/dev/null
compgen -G "$STAGE/*/*lexicade.[sd][oly]*" >/dev/null || fail "the kit has no shared library"

"$CARGO" rustc --locked --release --package lexicade-cli --bin lexicade --target "$TARGET"
install -D "$CARGO_TARGET_DIR/$TARGET/release/$command" "$STAGE/bin/$command"
add_notices "$STAGE/share/doc/lexicade" "$TARGET" default lexicade-ffi lexicade-cli
cp docs/{c,cpp,command,downloads,publishing}.md examples/c/game.c "$STAGE/share/doc/lexicade"
$pack
