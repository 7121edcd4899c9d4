#!/usr/bin/env bash
# Follows docs/c.md outside the checkout, and then links its first game by every other route.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian pkg-config pkgconf
need_rust_target thumbv7em-none-eabihf
need_scratch
mkdir "$SCRATCH/a project"
cd "$SCRATCH/a project"
ln -s "$ROOT" lexicade
export CARGO_TERM_QUIET=true CFLAGS='-std=c99 -Wall -Wextra -pedantic -Werror'

# A block of code goes to the file that its first line names, and the commands to 1.sh, 2.sh...
awk '/^```sh/ { file = ++scripts ".sh"; next }
     /^```./ { getline; file = $2 }
     /^```$/ { file = "" }
     file { print > file }' "$ROOT/docs/c.md"
awk '/^```/ { is_c = /^```c$/; next } is_c' "$ROOT/README.md" >readme.c
[ "$(echo ./*.sh)" = './1.sh ./2.sh ./3.sh' ] || fail "docs/c.md has commands that are not run here"

# plays COMMAND...: it is the first game of docs/c.md.
plays() {
  local screen
  screen=$(printf '%s\n' dot cot dot dog | "$@")
  [[ $screen == *'only one letter'*'3 moves, score 17' ]] || fail "$* printed: $screen"
}

is_linked_to_soname() {
  [[ $(readelf -d "$1") == *'[liblexicade.so.1]'* ]]
}

# consume FOLDER CMAKE-OPTION...
consume() {
  cmake -S "$ROOT/tests/c/consumer" -B "$@" -DSOURCE="$PWD/morph.c" >/dev/null
  cmake --build "$1" >/dev/null
  for kind in lexicade static shared; do plays "$1/with_$kind"; done
  is_linked_to_soname "$1/with_shared" || fail "lexicade::shared is not liblexicade.so.1"
  ! is_linked_to_soname "$1/with_static" || fail "lexicade::static is not static"
}

step add_subdirectory
plays bash -e 1.sh

step 'FetchContent, from a git URL'
git init -q -b main "$SCRATCH/remote"
git -C "$ROOT" ls-files -z | (cd "$ROOT" && xargs -0 cp --parents -t "$SCRATCH/remote")
git -C "$SCRATCH/remote" add --all
git -C "$SCRATCH/remote" -c user.name=Test -c user.email=test@example.com commit -qm Test
grep -o 'FetchContent_Declare([^)]*)' "$ROOT/docs/c.md" | sed "s|<url>|file://$SCRATCH/remote|" >declare.cmake
CARGO_TARGET_DIR=$ROOT/target/unoptimised CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
  consume fetched -DDECLARATION="$PWD/declare.cmake" -DBUILD_SHARED_LIBS=ON
is_linked_to_soname fetched/with_lexicade || fail "BUILD_SHARED_LIBS was not followed"

step 'an installation that has been moved, by find_package'
export CARGO_HOME=${CARGO_HOME:-$HOME/.cargo} RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup}
HOME=$SCRATCH/home bash -e 2.sh >/dev/null
prefix=$SCRATCH/prefix
mv "$SCRATCH/home/.local" "$prefix"
ls "$prefix"/include/lexicade.{h,hpp} "$prefix"/share/doc/lexicade/{LICENSE,NOTICE} >/dev/null
consume found -DCMAKE_PREFIX_PATH="$prefix"
if cmake -S "$ROOT/tests/c/consumer" -B narrow -DCMAKE_PREFIX_PATH="$prefix" -DSOURCE="$PWD/morph.c" \
  -DCMAKE_C_FLAGS=-m32 -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
  -Dlexicade_DIR="$(echo "$prefix"/lib*/cmake/lexicade)" >narrow.log 2>&1; then
  fail "a 32-bit project accepted the 64-bit library"
fi
grep -q '(64bit)' narrow.log || fail "$(cat narrow.log)"

step 'a project that asks for this version or an earlier one finds it, as the ABI only grows'
# finds VERSION
finds() {
  mkdir "wants-$1"
  printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(wants NONE)' "find_package(lexicade $1 REQUIRED)" >"wants-$1/CMakeLists.txt"
  cmake -S "wants-$1" -B "wants-$1/build" -Dlexicade_DIR="$(echo "$prefix"/lib*/cmake/lexicade)" >wants.log 2>&1
}
PKG_CONFIG_PATH=$(echo "$prefix"/lib*/pkgconfig)
export PKG_CONFIG_PATH
for wanted in 1 1.1 2; do
  finds $wanted || fail "$(cat wants.log)"
  pkg-config --print-errors "lexicade >= $wanted"
done
! finds 3 || fail "find_package took it for version 3"
! pkg-config 'lexicade >= 3' || fail "pkg-config took it for version 3"

step pkg-config
read -ra shared <<<"$CFLAGS $(pkg-config --cflags --libs lexicade)"
read -ra static <<<"$CFLAGS -static $(pkg-config --static --cflags --libs lexicade)"
cc morph.c "${shared[@]}" -o shared
plays env LD_LIBRARY_PATH="$PKG_CONFIG_PATH/.." ./shared
cc morph.c "${static[@]}" -o static
plays ./static

step 'the other programs of docs/c.md, and that of the README'
for source in *.c; do
  [ "$source" != morph.c ] || continue
  cc "$source" "${shared[@]}" -o example
  LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./example | diff - <(sed -n 's|^/\* Prints: \(.*\) \*/$|\1|p' "$source")
done

step 'bare metal, by cargo and by CMake'
bash -e 3.sh
cmake -S lexicade -B bare -DLEXICADE_RUST_TARGET=thumbv7em-none-eabihf >/dev/null
cmake --build bare >/dev/null
cmake --install bare --prefix bare-prefix >/dev/null
[[ $(readelf -h bare-prefix/lib*/liblexicade.a) == *'Machine:'*' ARM'* ]] || fail "that is not for ARM"
grep -q LEXICADE_NO_STD bare-prefix/lib*/pkgconfig/lexicade.pc

"$ROOT/tests/c/consumer/symbols.sh" "$prefix" "$PWD/bare-prefix"
"$ROOT/tests/c/consumer/cross.sh"
