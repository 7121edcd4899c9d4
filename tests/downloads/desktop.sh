#!/usr/bin/env bash
# A desktop's kit: the command, the programs of docs/c.md, and the example game.
# shellcheck source=tests/downloads/lib.sh
. "$(dirname "$0")/lib.sh"

need_debian pkg-config pkgconf
unpack "$1"
has_notices "$KIT/share/doc/lexicade" encoding_rs unicode-normalization clap
grep -q 'WHATWG' "$KIT/share/doc/lexicade/THIRD-PARTY" || fail "encoding_rs's BSD licence is missing"

run=(env) system=Linux suffix=
case $1 in
  linux-x86_64) CC=gcc && need_debian $CC gcc libc6-dev ;;
  linux-aarch64)
    CC=aarch64-linux-gnu-gcc run=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
    need_debian $CC gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    need_debian qemu-aarch64 qemu-user
    ;;
  windows-x86_64)
    CC=x86_64-w64-mingw32-gcc run=(wine) system=Windows suffix=.exe
    need_debian $CC gcc-mingw-w64-x86-64-win32
    need_debian wine wine wine64
    export WINEPREFIX=$TOOLS/wine WINEDEBUG=-all WINEPATH="$KIT/bin;$SCRATCH"
    $CC -shared "$ROOT/tests/downloads/bcryptprimitives.c" -ladvapi32 -o bcryptprimitives.dll
    ;;
esac

step "$1: the command"
lexicade=("${run[@]}" "$KIT/bin/lexicade$suffix")
prints 'cold cord card ward warm' "${lexicade[@]}" solve cold warm
printf '%s\n' t cat dog cot dot dog n Ada | prints 'Ada +17' "${lexicade[@]}" --scores scores.txt
printf '%s\n' cat cot dot >words.txt
prints 'kept 3 words' "${lexicade[@]}" table build words.txt --output words.h

step "$1: the manual's first game, by CMake"
awk '/^```c$/ { getline; file = $2 } /^```$/ { file = "" } file { print > file }' "$ROOT/docs/c.md"
cmake -S "$ROOT/tests/c/consumer" -B build -DSOURCE="$PWD/morph.c" -DCMAKE_PREFIX_PATH="$KIT" \
  -DCMAKE_SYSTEM_NAME=$system -DCMAKE_C_COMPILER="$CC" >/dev/null
cmake --build build >/dev/null
for kind in static shared; do
  printf '%s\n' dot cot dot dog | prints '3 moves, score 17' "${run[@]}" build/with_$kind$suffix
done

step "$1: its other programs and the example, by pkg-config"
read -ra flags <<<"-std=c99 -Wall -Wextra -Werror $(PKG_CONFIG_PATH=$KIT/lib/pkgconfig pkg-config --cflags --libs lexicade)"
export LD_LIBRARY_PATH=$KIT/lib
for source in *.c; do
  [ "$source" != morph.c ] || continue
  $CC "$source" "${flags[@]}" -o example$suffix
  "${run[@]}" ./example$suffix | tr -d '\r' | diff - <(sed -n 's|^/\* Prints: \(.*\) \*/$|\1|p' "$source")
done
$CC "$KIT/share/doc/lexicade/game.c" "${flags[@]}" -o game$suffix
printf '%s\n' t cat dog cot dot dog n Bo | prints 'Bo +17.*Ada +17' "${run[@]}" ./game$suffix '' scores.txt

if [ $system = Linux ]; then
  step "$1: glibc 2.17 is enough, and only lexicade_* is global"
  for file in bin/lexicade lib/liblexicade.so; do suits_linux "${1#*-}" "$KIT/$file"; done
  nm -g --defined-only --format=just-symbols "$KIT/lib/liblexicade.a" >symbols
  ! grep -m 10 -v '^lexicade_' symbols || fail "those are global"
fi
