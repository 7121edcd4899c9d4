# shellcheck shell=bash
# What a test of a download begins with: an empty folder, and no Rust on the PATH.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

DIST=$(realpath "${LEXICADE_DIST:-dist}")
need_debian cmake cmake
need_debian make make
need_scratch
cd "$SCRATCH" || exit

while rust=$(type -P cargo || type -P rustc); do
  shorter=$(tr : '\n' <<<"$PATH" | grep -vxF "${rust%/*}" | paste -sd :)
  [ "$shorter" != "$PATH" ] || fail "$rust can't be taken off the PATH"
  PATH=$shorter
done

# has_notices FOLDER CRATE...
has_notices() {
  local crate
  cmp "$1"/NOTICE* "$ROOT/core/data/NOTICE"
  cmp "$1"/LICENSE* "$ROOT/LICENSE"
  grep -q 'Rust Standard Library' "$1/THIRD-PARTY-RUST.html" || fail "$1 lacks Rust's notices"
  for crate in "${@:2}"; do
    grep -q "^$crate [0-9]" "$1/THIRD-PARTY" || fail "$1 lacks the notice of $crate"
  done
}

# unpack NAME: sets KIT to the folder of that download.
unpack() {
  cmake -E tar xf "$DIST"/lexicade-*-"$1".*
  KIT=$(echo "$SCRATCH"/lexicade-*-"$1")
  [ -d "$KIT" ] || fail "the download $1 has no folder of its name"
}

# prints PATTERN COMMAND...: the command succeeds, and its output has that extended pattern.
prints() {
  local screen
  screen=$("${@:2}" 2>&1) || fail "${*:2} failed: $screen"
  [[ $screen =~ $1 ]] || fail "${*:2} printed no '$1' in: $screen"
}
