#!/usr/bin/env bash
# A desktop's C kit: what `cmake --install` lays down, and the command.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../lib.sh"

target=$(rust_target "$1")
need_rust_target "$target"
need_debian make make
stage "$1"

export CARGO_PROFILE_RELEASE_STRIP=symbols
cargo=$ROOT/release/cargo-zig command=lexicade pack=pack_tar options=()
case $1 in
  windows-*)
    need_mingw
    cargo=$(command -v cargo) command=lexicade.exe pack=pack_zip
    options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
    ;;
  *) need_zig ;;
esac

cmake -S . -B "$SCRATCH/build" -DLEXICADE_RUST_TARGET="$target" -DLEXICADE_CARGO="$cargo" \
  -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=ON "${options[@]}" >/dev/null
cmake --build "$SCRATCH/build" >/dev/null
cmake --install "$SCRATCH/build" --prefix "$STAGE" >/dev/null
compgen -G "$STAGE/*/*lexicade.[sd][ol]*" >/dev/null || fail "the kit has no shared library"

"$cargo" rustc --locked --release --package lexicade-cli --bin lexicade --target "$target"
install -D "$CARGO_TARGET_DIR/$target/release/$command" "$STAGE/bin/$command"
add_notices "$STAGE/share/doc/lexicade" "$target" default lexicade-ffi lexicade-cli
cp docs/{c,cpp,command,downloads}.md examples/c/game.c "$STAGE/share/doc/lexicade"
$pack
