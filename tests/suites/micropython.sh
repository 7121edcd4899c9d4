#!/usr/bin/env bash
# The MicroPython package on an emulated Cortex-M0. release/check does the other chips.
# shellcheck source=tests/micropython/tools.sh
. "$(dirname "$0")/../micropython/tools.sh"

need_python_tools 'mypy~=2.5.0' 'ruff~=0.17.0'
need_debian shellcheck shellcheck
need_compiler armv6m
[ -n "${LEXICADE:-}" ] || need_lexicade
need_scratch

step "building MicroPython and the package"
build_firmware m0 &
firmware=$!
micropython/build armv6m "$SCRATCH"
wait $firmware

step lints
ruff check -q {.,tests,examples}/micropython
ruff format -q --diff {.,tests,examples}/micropython
MYPYPATH=tools mypy --config-file micropython/mypy.ini micropython/{lexicade,packager}
shellcheck -x micropython/build

step "the transcripts, the heap and the manual"
test_on m0 "$SCRATCH" tests/micropython
