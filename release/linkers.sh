# shellcheck shell=bash
# How Linux links for each desktop, for both its kit and its wheel.
# shellcheck source=release/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# Zig's own linker ignores the list of exports, so Rust's LLD links, against Zig's list of libSystem.
link_for_macos() {
  local libraries name sysroot variable=CARGO_TARGET_${TARGET//-/_}
  need_zig
  need_debian clang clang
  export SDKROOT=$CARGO_TARGET_DIR/macos-sdk
  mkdir -p "$SDKROOT/usr/lib"
  libraries=$(python3 -c 'import ziglang; print(ziglang.__path__[0])')/lib/libc/darwin
  # Rust names all of these, but calls nothing outside libSystem.
  for name in System c m iconv; do ln -sf "$libraries/libSystem.tbd" "$SDKROOT/usr/lib/lib$name.tbd"; done

  sysroot=$(rustc --print sysroot)
  export "${variable^^}_LINKER=clang"
  export "${variable^^}_RUSTFLAGS=-Clink-arg=--target=$TARGET -Clink-arg=-fuse-ld=lld \
    -Clink-arg=-B$sysroot/lib/rustlib/$(rustc --print host-tuple)/bin/gcc-ld"
  export LD_LIBRARY_PATH=$sysroot/lib # Rust's strip needs its LLVM.
}

# link_for DESKTOP: sets TARGET to Rust's name for it, and CARGO to a cargo that links for it.
link_for() {
  CARGO=$(command -v cargo)
  export CARGO CARGO_PROFILE_RELEASE_STRIP=symbols
  case $1 in
    linux-*)
      TARGET=${1#*-}-unknown-linux-gnu CARGO=$ROOT/release/cargo-zig
      need_zig
      ;;
    windows-*)
      TARGET=${1#*-}-pc-windows-gnu
      need_debian x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
      ;;
    macos-*)
      TARGET=${1#*-}-apple-darwin
      link_for_macos
      ;;
  esac
  need_rust_target "$TARGET"
}

need_zig() {
  need_python_tools 'cargo-zigbuild~=0.24.0' 'ziglang~=0.15.2'
}
