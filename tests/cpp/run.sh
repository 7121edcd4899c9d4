#!/usr/bin/env bash
# Tests lexicade.hpp, its example and its manual under ASan and UBSan: run.sh STATIC_LIBRARY
LIBRARY=$(realpath "${1:?usage: run.sh STATIC_LIBRARY}")
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

CXX=${CXX:-g++}
need_debian "$CXX" g++
need_debian make make
need_debian python3 python3
need_scratch
FLAGS=(-std=c++17 -Wall -Wextra -pedantic -Werror "-I$ROOT/include")

# blocks LANGUAGE FIRST LAST [BEFORE AFTER]: those code blocks of the manual, each between two lines.
blocks() {
  awk -v fence="\`\`\`$1" -v first="$2" -v last="$3" -v before="${4:-}" -v after="${5:-}" '
    /^```$/ && inside { inside = 0; printf "%s", after }
    inside
    $0 == fence && ++count >= first && count <= last { inside = 1; printf "%s", before }
  ' "$ROOT/docs/cpp.md"
}

# program NAME SOURCE FLAG...: adds a program to the makefile.
program() {
  local name=$1 source=$2
  shift 2
  printf 'all: %s\n%s:\n\t' "$name" "$name"
  printf '%q ' "$CXX" "${FLAGS[@]}" -g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS "$@" "$source" "$LIBRARY" -Wl,--gc-sections -lpthread -ldl -lm -o "$name"
  echo
}

cd "$SCRATCH"

step 'C++: the header by itself, with more warnings and with parts of the library left out'
for parts in '' -DLEXICADE_NO_STD -DLEXICADE_NO_ENGLISH; do
  "$CXX" "${FLAGS[@]}" -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -fno-exceptions -fno-rtti \
    ${parts:+"$parts"} -fsyntax-only -xc++ - <<<'#include <lexicade.hpp>'
done

step 'C++: building'
python3 -B "$ROOT/tests/cpp/calls.py" >calls.inc
{
  blocks cpp 1 1 | sed '$d' # The first program without its last brace, and then the bodies.
  blocks cpp 2 999 '{\n' '}\n'
  echo '}'
} >manual.cpp
{
  program values "$ROOT/tests/cpp/values.cpp" -fno-exceptions
  program replay "$ROOT/tests/cpp/replay.cpp" -I.
  program manual manual.cpp
  program classic "$ROOT/tests/cpp/classic.cpp" -fno-exceptions
  program example "$ROOT/examples/cpp/classic.cpp" -fno-exceptions
} >Makefile
make -s -j "$(nproc)" SHELL=bash

step 'C++ and C: the transcripts'
./replay "$ROOT"/tests/transcripts/*.txt
for transcript in "$ROOT"/tests/transcripts/languages/*.txt; do
  ./replay --words "$ROOT/tests/pinned/table-$(basename "$transcript" .txt).lxt" "$transcript"
done
echo 'distance cat | dog => 2' >wrong.txt
! ./replay wrong.txt 2>/dev/null || fail 'a wrong result was accepted'

step 'C++: the classic interface'
enable1=$ROOT/../shared/data/enable1.txt
if [ -f "$enable1" ]; then
  ./classic . "$enable1"
else
  ./classic .
  echo 'SKIPPED: reading ENABLE, since ../shared/data is absent'
fi
! { (./classic); } 2>aborted.txt || fail 'a refused Result gave a value'
grep -qx 'lexicade: That is not a valid word' aborted.txt || fail "$(cat aborted.txt)"

step 'C++: values, views, files and steps'
XDG_DATA_HOME=$SCRATCH ./values .

step 'C++: the manual'
./manual >manual.txt
blocks text 1 999 | diff -u - manual.txt

step 'C++: the example'
printf '%s\n' x t cat sheep t kab oil lab tab nab nib nil xil dog oil y 3 /giveup n =JJ JJ >script.txt
./example scores.txt <script.txt >played.txt
grep -oE -e '--- [A-Z].*' -e 'ROUND [A-Z]+' -e '^GAME SCORE: [1-9].*' -e 'HALL OF FAME' -e 'JJ .*' played.txt |
  uniq | diff -u "$ROOT/tests/cpp/example.txt" -
printf 'zap\nzip\n' >list.txt
printf '%s\n' t zap zip zip n Al | ./example scores.txt list.txt | tail -n 2 >best.txt
printf '    Al    19\n    JJ    14\n' | diff -u - best.txt
for lines in 0 2 3 8 15 19; do
  head -n $lines script.txt | ./example scores.txt >/dev/null || fail "input ended after $lines lines"
done

step 'C++: the example as a CMake project'
need_debian cmake cmake
cmake -S "$ROOT/examples/cpp" -B build -DLEXICADE_CARGO_TARGET_DIR="$CARGO_TARGET_DIR" >/dev/null
CARGO_TERM_QUIET=true cmake --build build >/dev/null
head -n 15 script.txt | build/classic scores.txt | grep -c 'ROUND COMPLETE' | diff - <(echo 1)
