#!/usr/bin/env bash
# The examples, headers and transcripts of release 1.0, against today's libraries.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian gcc gcc libc6-dev
need_debian g++ g++
need_python_tools 'pytest~=9.2' 'mypy~=2.5.0' # The replayer of 1.0 imports pytest.
need_scratch

readonly COMMIT=3620ae6 RELEASE=$SCRATCH/release BIN=$SCRATCH/bin SITE=$SCRATCH/site
readonly FROZEN=(
  include examples/c/game.c examples/cpp/classic.cpp examples/python 'tests/transcripts/*.txt'
  tests/c/{check.h,game_calls.h,notation.h,replay.c,replay.h,search_calls.h,transcripts.c}
  tests/cpp/replay.cpp python/tests/test_transcripts.py
)
mkdir "$RELEASE" "$BIN" "$SITE"

# A checkout may lack the commit, so the files are kept in an archive, which this command made:
#   git archive --format=tar.gz -9 $COMMIT "${FROZEN[@]}" >tests/pinned/release-1.tar.gz
step 'the frozen files'
tar -xf tests/pinned/release-1.tar.gz -C "$RELEASE"
if git cat-file -e "$COMMIT^{commit}" 2>/dev/null; then
  mkdir "$SCRATCH/from-git"
  git archive $COMMIT "${FROZEN[@]}" | tar -x -C "$SCRATCH/from-git"
  diff -r "$SCRATCH/from-git" "$RELEASE" || fail "the archive is not commit $COMMIT"
else
  echo "SKIPPED: comparing the archive with commit $COMMIT, which this checkout lacks"
fi

step "today's libraries"
tests/c/library.sh
PYO3_BUILD_EXTENSION_MODULE=1 cargo build -q --locked -p lexicade-python
cp -r python/lexicade "$SITE"
cp target/debug/lib_lexicade.so "$SITE/lexicade/_lexicade.abi3.so"

step 'the programs of 1.0, with its headers'
link=(-I"$RELEASE/include" -L"$ROOT/target/c" "-Wl,-rpath,$ROOT/target/c" -llexicade -pthread)
gcc -std=c99 "$RELEASE/examples/c/game.c" "${link[@]}" -o "$BIN/game"
gcc -std=c99 "$RELEASE"/tests/c/{transcripts,replay}.c "${link[@]}" -o "$BIN/replay-c"
g++ -std=c++17 "$RELEASE/examples/cpp/classic.cpp" "${link[@]}" -o "$BIN/classic"
g++ -std=c++17 "$RELEASE/tests/cpp/replay.cpp" "${link[@]}" -o "$BIN/replay-cpp"
export PATH=$BIN:$PATH PYTHON_EXAMPLES=$RELEASE/examples/python
export PYTHONPATH=$SITE:$RELEASE/python/tests PYTHONDONTWRITEBYTECODE=1

# compare EXCEPTIONS EXAMPLES TRANSCRIPT...
compare() {
  python3 tests/release-1/compare.py "$@"
}

step 'the examples, and the transcripts in Python'
compare tests/release-1/{exceptions,examples}.txt "$RELEASE"/tests/transcripts/*.txt

step 'the transcripts in C and C++'
replay-c "$RELEASE"/tests/transcripts/*.txt
replay-cpp "$RELEASE"/tests/transcripts/*.txt

step 'planted changes and needless exceptions fail'
# plant EXCEPTIONS EXAMPLES TRANSCRIPT: compares files that hold these texts.
plant() {
  printf '%b\n' "$1" >"$SCRATCH/exceptions.txt"
  printf '%b\n' "$2" >"$SCRATCH/examples.txt"
  printf '%b\n' "$3" >"$SCRATCH/planted.txt"
  compare "$SCRATCH"/{exceptions,examples,planted}.txt >"$SCRATCH/verdict" 2>&1
}
# refuses COMPLAINT EXCEPTIONS EXAMPLES TRANSCRIPT
refuses() {
  if plant "${@:2}" || ! grep -qF "$1" "$SCRATCH/verdict"; then fail "no '$1' in: $(cat "$SCRATCH/verdict")"; fi
}
right='distance cat | dog => 3' wrong='distance cat | dog => 2'
refuses 'planted.txt:1 differs' '' '' "$wrong"
refuses 'examples.txt:3 differs' '' '$ echo one two\ntwo\none' "$right"
refuses 'examples.txt:1 differs' '' '$ false' "$right"
refuses 'planted.txt:1 is as in 1.0' 'planted.txt:1 Why' '' "$right"
refuses 'needs a reason' 'planted.txt:1' '' "$wrong"
plant 'planted.txt:1 Why' '' "$wrong" || fail "an exception was not honoured: $(cat "$SCRATCH/verdict")"
replay-c "$SCRATCH/planted.txt" >/dev/null

step mypy
MYPYPATH=python PYTHONPATH='' mypy --strict tests/release-1
