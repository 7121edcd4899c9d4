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
  cmp --bytes="$(wc -c <"$ROOT/LICENSE")" "$1"/LICENSE* "$ROOT/LICENSE" # The page's goes on with its scripts'.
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

# suits_linux PROCESSOR FILE: it is for that processor, and glibc 2.17 is enough.
suits_linux() {
  local newest
  local -A machines=([aarch64]=AArch64 [x86_64]=X86-64)
  prints "${machines[$1]}" readelf -h "$2"
  newest=$(objdump -p "$2" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1)
  printf '%s\n' "$newest" GLIBC_2.17 | sort -CV || fail "$2 needs $newest"
}

# suits_macos PROCESSOR FILE: it is for that processor's oldest system, and needs only libSystem.
suits_macos() {
  local -A headers=([aarch64]='ARM64.*minos 11\.0.*LC_CODE_SIGNATURE' [x86_64]='X86_64.*version 10\.12')
  prints "${headers[$1]}" llvm-objdump --macho --private-headers "$2"
  llvm-objdump --macho --dylibs-used "$2" >libraries
  ! grep -Ev ':$|@rpath/.*lexicade|/usr/lib/libSystem\.B\.dylib' libraries || fail "$2 needs those"
}
