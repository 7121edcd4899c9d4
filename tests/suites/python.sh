#!/usr/bin/env bash
# The Python package: each way of installing it, then its tests, linter and type checks.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_python_tools 'build>=1.2,<2' 'mypy~=2.5.0' 'ruff~=0.17.0'
need_scratch
# To save time, no build has link-time optimisation, and only the wheel that is tested is optimised at all.
export CARGO_TARGET_DIR=$ROOT/target/python CARGO_PROFILE_RELEASE_LTO=off PYTHONDONTWRITEBYTECODE=1

# try_install NAME SOURCE: installs into a clean environment, and uses it from outside the checkout.
try_install() (
  step "pip install from $1"
  mkdir "$SCRATCH/$1" && cd "$SCRATCH/$1"
  python3 -m venv --without-pip env
  pip --python env/bin/python install -q --no-cache-dir "$2"
  env/bin/python -c 'import lexicade; assert len(lexicade.Words().ladder("cold", "warm")) == 5'
  env/bin/lexicade solve cold warm | grep -i warm >/dev/null
  env/bin/python -m lexicade solve cold warm | grep -i warm >/dev/null
  [ "$(pip --python env/bin/python freeze | wc -l)" -eq 1 ] || fail "it brought dependencies"
)

# A repository of the files as they are now, so that work not yet committed is tested too.
clone=$SCRATCH/clone
mkdir "$clone"
git ls-files -z --cached --others --exclude-standard |
  while IFS= read -rd '' file; do [ ! -e "$file" ] || printf '%s\0' "$file"; done |
  tar -c --null -T - | tar -xm -C "$clone"
git -C "$clone" init -q
git -C "$clone" add -A
git -C "$clone" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm Snapshot

(
  export CARGO_TARGET_DIR=$ROOT/target/unoptimised CARGO_PROFILE_RELEASE_OPT_LEVEL=0
  try_install path "$clone"
  try_install git "git+file://$clone"
)

step "a wheel from the sdist"
python3 -m build --sdist --outdir "$SCRATCH/dist" "$clone" >"$SCRATCH/build.log" 2>&1 ||
  fail "$(cat "$SCRATCH/build.log")"
# With the sdist's own old dates, cargo would take the previous build for an up-to-date one.
tar -xmf "$SCRATCH"/dist/lexicade-*.tar.gz -C "$SCRATCH"
pip wheel -q --no-cache-dir --wheel-dir "$SCRATCH/dist" "$SCRATCH"/lexicade-*/
wheel=$(echo "$SCRATCH"/dist/lexicade-*-cp310-abi3-*.whl)
tar -tf "$SCRATCH"/dist/lexicade-*.tar.gz >"$SCRATCH/sdist.txt"
python3 -m zipfile -l "$wheel" >"$SCRATCH/wheel.txt"
for file in LICENSE core/data/NOTICE py.typed _lexicade.pyi; do
  for package in sdist wheel; do
    grep -qF "/$file" "$SCRATCH/$package.txt" || fail "the $package lacks $file"
  done
done
try_install wheel "$wheel"

python=$SCRATCH/wheel/env/bin/python
pip --python "$python" install -q "${wheel}[gym]" 'pytest~=9.2' 'mypy~=2.5.0'
step "mypy and stubtest"
MYPYPATH=python mypy --strict --python-executable "$python" python/lexicade examples/python
mypy --strict core/data/notes
# The benchmarks' peers are not installed here.
MYPYPATH=python mypy --strict --ignore-missing-imports bench
(cd "$SCRATCH" && "$python" -m mypy.stubtest --concise lexicade)
step pytest
"$python" -m pytest -q
step ruff
ruff check -q .
ruff format -q --diff .
