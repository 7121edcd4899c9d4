#!/usr/bin/env bash
# The tags and contents of each wheel, and then this machine's wheel in a new environment.
# shellcheck source=tests/downloads/lib.sh
. "$(dirname "$0")/lib.sh"

need_debian llvm-objdump llvm
need_python_tools 'wheel>=0.45,<1' 'twine~=7.0'

step "twine check"
twine check --strict "$DIST"/*.whl

for wheel in "$DIST"/*.whl; do
  step "${wheel##*/}"
  rm -rf files
  wheel unpack "$wheel" --dest files >/dev/null # This checks each file against RECORD.
  about=$(echo files/*/*.dist-info) package=${about%/*}/lexicade
  cp "$about/licenses/core/data/NOTICE" "$about/licenses"
  has_notices "$about/licenses" encoding_rs pyo3
  prints 'License-File: THIRD-PARTY' cat "$about/METADATA"
  prints 'lexicade ?= ?lexicade.__main__:main' cat "$about/entry_points.txt"
  diff -r -x __pycache__ -x '*.so' -x '*.pyd' "$ROOT/python/lexicade" "$package"
  module=$package/_lexicade.abi3.so
  case ${wheel##*-cp310-abi3-} in
    *manylinux_2_17_x86_64*) suits_linux x86_64 "$module" ;;
    *manylinux_2_17_aarch64*) suits_linux aarch64 "$module" ;;
    macosx_10_12_x86_64.whl) suits_macos x86_64 "$module" ;;
    macosx_11_0_arm64.whl) suits_macos aarch64 "$module" ;;
    win_amd64.whl) prints 'coff-x86-64.*DLL Name: python3\.dll' llvm-objdump -p "$package/_lexicade.pyd" ;;
    *) fail "its tags are not a desktop's" ;;
  esac
  grep -q PyInit__lexicade "$package"/_lexicade.*[od] || fail "Python could not start its module"
done

step "pip install, the command, and the examples of docs/python.md"
python3 -m venv env
env/bin/pip install -q --no-index --only-binary :all: --find-links "$DIST" lexicade
prints 'cold cord card ward warm' env/bin/lexicade solve cold warm
printf '%s\n' t cat dog cot dot dog n Ada | prints 'Ada +17' env/bin/lexicade --scores scores.txt
env/bin/pip install -q 'pytest~=9.2'
env/bin/python -B -m pytest -q "$ROOT/python/tests/test_docs.py::test_page[python.md]"
