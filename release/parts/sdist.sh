#!/usr/bin/env bash
# Python's source package. It links nothing, so it needs only the notice of the words.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../lib.sh"

need_python_tools 'maturin>=1.10.2,<2' 'twine~=7.0'
maturin sdist --out "$DIST"
twine check --strict "$DIST/lexicade-$VERSION.tar.gz"
