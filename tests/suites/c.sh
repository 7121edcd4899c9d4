#!/usr/bin/env bash
# The C ABI, as C and C++ programmers meet it.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian gcc gcc libc6-dev
need_debian g++ g++
need_debian python3 python3
need_rust_component clippy clippy
need_rust_target x86_64-pc-windows-gnu aarch64-apple-darwin thumbv7em-none-eabihf
need_scratch

readonly LIBRARY=$ROOT/target/c/liblexicade.a
readonly STRICT=(-Wall -Wextra -Wconversion -pedantic -Werror -I"$ROOT/include")
readonly SANITIZED=(-g '-fsanitize=address,undefined' -fno-sanitize-recover=all)

# build NAME SOURCE-OR-FLAG...
build() {
  gcc -std=c99 "${STRICT[@]}" "${@:2}" "$LIBRARY" -Wl,--gc-sections -pthread -o "$SCRATCH/$1"
}

# in_empty_folder COMMAND...
in_empty_folder() {
  (cd "$(mktemp -d -p "$SCRATCH")" && "$@")
}

step 'the header'
for variant in -DNDEBUG -DLEXICADE_NO_STD -DLEXICADE_NO_ENGLISH; do
  gcc -std=c99 "${STRICT[@]}" $variant -fsyntax-only -xc include/lexicade.h
  g++ -std=c++17 "${STRICT[@]}" $variant -fsyntax-only -xc++ include/lexicade.h
done

step 'the library, against its baseline'
tests/c/library.sh
python3 -B tests/c/baseline.py

step 'lists, scores, steps and styles'
build features "${SANITIZED[@]}" tests/c/features.c
in_empty_folder "$SCRATCH/features"

step 'too little memory'
# The sanitizers would need more than the limit.
build memory tests/c/memory.c
"$SCRATCH/memory"

step 'misuse of every export'
in_empty_folder python3 -B "$ROOT/tests/c/misuse.py"

step 'a static link keeps only what is used'
# read_only_size FLAG...
read_only_size() {
  build one_game tests/c/one_game.c "$@" || fail "tests/c/one_game.c $* doesn't build"
  "$SCRATCH/one_game" || fail "tests/c/one_game.c $*"
  size "$SCRATCH/one_game" | awk 'NR == 2 { print $1 }'
}
with_words=$(read_only_size -DWITH_WORDS)
with_phrases=$(read_only_size -DWITH_PHRASES)
alone=$(read_only_size)
echo "Hidden Word alone: $alone bytes; with the phrases: $with_phrases; with the words: $with_words"
((with_words - alone >= $(wc -c <core/data/english-2.lxt))) || fail "the words are linked though unused"
((with_phrases - alone >= $(wc -c <core/data/phrases.txt))) || fail "the phrases are linked though unused"
nm -C "$SCRATCH/one_game" >"$SCRATCH/symbols"
grep -q 'lexicade::hidden' "$SCRATCH/symbols"
! grep -E 'lexicade(::|_)(morph|search|solver|console|files)' "$SCRATCH/symbols" ||
  fail "Hidden Word links more than itself"

step 'the example game'
build game "${SANITIZED[@]}" examples/c/game.c
# shows LIST LINES PATTERN: the game, given the lines, prints something that matches.
shows() {
  local screen
  screen=$(printf '%b' "$2" | "$SCRATCH/game" "$1" "$SCRATCH/scores.txt" 2>&1)
  # shellcheck disable=SC2053 # It is a pattern.
  [[ $screen == $3 ]] || fail "the example game printed: $screen"
}
shows '' 't\ncat\ndog\n/hint\ncot\ndot\ndog\nn\nJJ\n' '*Hint: COT*HALL OF FAME*JJ    15'
shows '' 'f\n\nh\nThe elf was small\neel\nelf\neel\n/quit\n' '*JJ    15*found it: 9 points*'
shows '' "$(printf 'x%.0s' {1..5000})\nh\0000\n" '*Choose: --- That is too long*Choose: --- Type one*'
printf 'Wort\r\nhäuser\r\nmäuser\r\n' >"$SCRATCH/list.csv"
shows "$SCRATCH/list.csv" 't\nHA\xcc\x88USER\nmäuser\nmäuser' '*Morph HÄUSER to MÄUSER*ROUND COMPLETE*'
cmake -S examples/c -B "$SCRATCH/example" >/dev/null
CARGO_TERM_QUIET=true cmake --build "$SCRATCH/example" >/dev/null

step 'leaving out an encoding, and each way to link'
together tests/c/encodings.sh tests/c/consumers.sh

step 'C++'
tests/cpp/run.sh "$LIBRARY"

step 'other platforms and features'
cargo check -q --locked -p lexicade-ffi --target x86_64-pc-windows-gnu --target aarch64-apple-darwin
for features in '' plain compact plain,compact panic-hook,panic-proof,english; do
  cargo clippy -q --locked -p lexicade-ffi --target thumbv7em-none-eabihf \
    --no-default-features --features "$features" -- -D warnings
done
