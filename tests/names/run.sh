#!/usr/bin/env bash
# The public names of Rust, C++ and the builds are as recorded: run.sh [--add]
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian g++ g++
need_python_tools 'cxxheaderparser~=2.2'

RUSTDOCFLAGS='-D warnings' cargo doc -q --locked --no-deps -p lexicade -p lexicade-files
python3 -B tests/names/check.py "$@"
