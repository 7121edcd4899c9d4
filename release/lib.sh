# shellcheck shell=bash
# What the parts of a release share: names, notices and packing.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tests/lib.sh"

VERSION=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
DIST=$(realpath -m "${LEXICADE_DIST:-dist}")
export DESKTOPS=(linux-x86_64 linux-aarch64 windows-x86_64 macos-aarch64 macos-x86_64)
export CARGO_TARGET_DIR=$ROOT/target/downloads CARGO_TERM_QUIET=true PYTHONDONTWRITEBYTECODE=1
if [ -n "${LEXICADE_QUICK:-}" ]; then
  export CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_OPT_LEVEL=0
fi

# add_notices FOLDER TARGET FEATURES PACKAGE...: the licences of the words, and of what the packages link.
add_notices() {
  mkdir -p "$1"
  cp LICENSE core/data/NOTICE "$1"
  python3 release/notices.py "${@:2}" >"$1/THIRD-PARTY"
  cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$1/THIRD-PARTY-RUST.html"
}

# stage NAME: sets STAGE to an empty folder for a download's files.
stage() {
  need_scratch
  STAGE=$SCRATCH/lexicade-$VERSION-$1
  mkdir "$STAGE"
}

pack_tar() {
  tar -czf "$DIST/${STAGE##*/}.tar.gz" --sort=name --owner=0 --group=0 -C "$SCRATCH" "${STAGE##*/}"
}

pack_zip() {
  (cd "$SCRATCH" && cmake -E tar cf "$DIST/${STAGE##*/}.zip" --format=zip "${STAGE##*/}")
}

need_debian cmake cmake
need_debian python3 python3
