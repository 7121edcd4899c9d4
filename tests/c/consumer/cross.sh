#!/usr/bin/env bash
# Cross builds through CMake. They are unoptimised, since it is the linking that is tested.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../../lib.sh"

need_debian aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
need_debian qemu-aarch64 qemu-user
need_debian musl-gcc musl-tools
need_debian x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
need_rust_target aarch64-unknown-linux-gnu x86_64-unknown-linux-musl x86_64-pc-windows-gnu
need_scratch
cd "$SCRATCH"
readonly HERE=$ROOT/tests/c/consumer MINGW=x86_64-w64-mingw32
export CARGO_TARGET_DIR=$ROOT/target/unoptimised CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off
export CARGO_TERM_QUIET=true CFLAGS='-std=c99 -Wall -Wextra -pedantic -Werror'

# build FOLDER SOURCE COMPILER CMAKE-OPTION...
build() {
  cmake -S "$HERE" -B "$1" -DCHECKOUT="$ROOT" -DSOURCE="$2" -DLIBRARIES=m -DCMAKE_C_COMPILER="$3" "${@:4}" >/dev/null
  cmake --build "$1" >/dev/null
}

step aarch64
build aarch64 "$HERE/own_sqrt.c" aarch64-linux-gnu-gcc -DCMAKE_SYSTEM_NAME=Linux \
  -DLEXICADE_RUST_TARGET=aarch64-unknown-linux-gnu
for kind in static shared; do qemu-aarch64 -L /usr/aarch64-linux-gnu aarch64/with_$kind; done

step musl
build musl "$HERE/own_sqrt.c" musl-gcc -DLEXICADE_RUST_TARGET=x86_64-unknown-linux-musl -DCMAKE_EXE_LINKER_FLAGS=-static
musl/with_lexicade

step 'MinGW, which chooses its own Rust target, and the example game'
build mingw "$ROOT/examples/c/game.c" $MINGW-gcc -DCMAKE_SYSTEM_NAME=Windows -DLEXICADE_INSTALL=ON
cmake --install mingw --prefix windows >/dev/null
[[ $($MINGW-objdump -p mingw/with_shared.exe) == *'DLL Name: lexicade.dll'* ]] || fail "it doesn't load lexicade.dll"
$MINGW-objdump -p windows/bin/lexicade.dll | grep -oP '^\s+\[ *\d+\] \Klexicade_\w+' | sort >exported
$MINGW-nm windows/lib/liblexicade.dll.a | grep -oP ' T \Klexicade_\w+' | sort | diff - exported
$MINGW-nm -g --defined-only windows/lib/liblexicade.a >globals 2>/dev/null
grep -q ' T lexicade_version$' globals
! grep -E ' (sqrtf?|fmod|memcpy|__udivti3|__muldc3)$' globals || fail "those would replace the C library's"

# chosen_target CMAKE-SETTING...: what cmake/target.cmake picks for compilers that can't run here.
chosen_target() {
  printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' "include(\"$ROOT/cmake/target.cmake\")" "message(\${triple})" >choose.cmake
  cmake -DLEXICADE_RUSTC=rustc -DPROJECT_SOURCE_DIR="$ROOT" -DCMAKE_SIZEOF_VOID_P=8 "${@/#/-D}" -P choose.cmake 2>&1
}

step '-A and CMAKE_OSX_ARCHITECTURES'
msvc=(WIN32=1 MSVC=1) mac=(APPLE=1 CMAKE_SYSTEM_NAME=Darwin)
diff <(chosen_target "${msvc[@]}" CMAKE_C_COMPILER_ARCHITECTURE_ID=X86 CMAKE_SIZEOF_VOID_P=4) - <<<i686-pc-windows-msvc
diff <(chosen_target "${msvc[@]}" CMAKE_C_COMPILER_ARCHITECTURE_ID=ARM64) - <<<aarch64-pc-windows-msvc
diff <(chosen_target "${mac[@]}" CMAKE_OSX_ARCHITECTURES=x86_64) - <<<x86_64-apple-darwin
[[ $(chosen_target "${mac[@]}" 'CMAKE_OSX_ARCHITECTURES=arm64;x86_64') == *lipo* ]] || fail "two architectures were accepted"
