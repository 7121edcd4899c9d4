#!/usr/bin/env bash
# A sample of the downloads, built cheaply and used with no Rust. release/check does them all.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_python_tools 'mypy~=2.5.0'
need_debian shellcheck shellcheck
need_scratch
export LEXICADE_DIST=$SCRATCH LEXICADE_QUICK=1 LEXICADE_CHIPS=thumbv6m-none-eabi

step "the workflow and the scripts"
PATH=$PATH:$TOOLS/actionlint/bin
if ! command -v actionlint >/dev/null; then
  micromamba create -qy -p "$TOOLS/actionlint" -c conda-forge actionlint ||
    skip actionlint "micromamba install -c conda-forge actionlint"
fi
actionlint .github/workflows/*.yml
mypy --strict release
shellcheck -x release/{build,check,cargo-zig}

release/build linux-x86_64 firmware arduino
release/check linux-x86_64 chips
