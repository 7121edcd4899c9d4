#!/usr/bin/env bash
# A macOS kit can't run here, so this reads its files and links the example against them.
# shellcheck source=tests/downloads/lib.sh
. "$(dirname "$0")/lib.sh"

need_debian llvm-objdump llvm
need_python_tools 'ziglang~=0.15.2'
unpack "$1"
has_notices "$KIT/share/doc/lexicade" encoding_rs unicode-normalization clap
processor=${1#*-}

step "$1: the processor, the oldest system, the install name and the exports"
for file in bin/lexicade lib/liblexicade.dylib; do suits_macos "$processor" "$KIT/$file"; done
prints '@rpath/liblexicade\.1\.dylib$' llvm-objdump --macho --dylib-id "$KIT/lib/liblexicade.dylib"
grep -Po '^[a-z][\w *]*[ *]\Klexicade_\w+(?=\()' "$KIT/include/lexicade.h" | grep -vx lexicade_panic_hook | sort >declared
llvm-objdump --macho --exports-trie "$KIT/lib/liblexicade.dylib" | sed -n 's/^0x[0-9A-F]* *_//p' | sort | diff declared -

step "$1: the static library leaves the C library's mathematics and copying alone"
llvm-nm --no-llvm-bc --quiet --extern-only --defined-only --just-symbol-name "$KIT/lib/liblexicade.a" >symbols
grep -qx _lexicade_words_english symbols || fail "the static library's symbols can't be read"
! grep -Ex '_(mem(cpy|move|set|cmp)|strlen|(sqrt|cbrt|fmod|floor|round)f?)' symbols || fail "those are global"

step "$1: the example links, both ways"
for library in liblexicade.{a,dylib}; do
  python3 -m ziglang cc -target "$processor-macos" -I"$KIT/include" "$KIT/share/doc/lexicade/game.c" "$KIT/lib/$library" -o game
done
