#!/usr/bin/env bash
# A desktop's abi3 wheel, with the notices among its licences.
# shellcheck source=release/linkers.sh
. "$(dirname "$0")/../linkers.sh"

link_for "$1"
need_python_tools 'maturin>=1.10.2,<2' 'wheel>=0.45,<1'
need_scratch

options=()
[[ $1 != linux-* ]] || options=(--compatibility manylinux2014)
maturin build --quiet --locked --release --target "$TARGET" --out "$SCRATCH" "${options[@]}"

wheel unpack "$SCRATCH"/*.whl --dest "$SCRATCH/files" >/dev/null
about=$(echo "$SCRATCH"/files/*/*.dist-info)
add_notices "$SCRATCH/notices" "$TARGET" default lexicade-python
cp "$SCRATCH"/notices/THIRD-PARTY* "$about/licenses"
sed -i 's/^License-File: LICENSE$/&\nLicense-File: THIRD-PARTY\nLicense-File: THIRD-PARTY-RUST.html/' "$about/METADATA"
wheel pack "$SCRATCH"/files/* --dest-dir "$DIST" >/dev/null
