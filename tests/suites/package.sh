#!/usr/bin/env bash
# The Rust packages, away from the checkout, and what every package has to agree on.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_rust_target x86_64-pc-windows-gnu aarch64-apple-darwin
need_debian python3 python3
need_scratch

manifest_value() {
  sed -n "s/^$1 = \"\(.*\)\"$/\1/p" Cargo.toml
}
version=$(manifest_value version)
rust_version=$(manifest_value rust-version)

# plays COMMAND: it is this version, has its notices, and plays a round to the hall of fame.
plays() (
  cd "$SCRATCH"
  [ "$("$1" --version)" = "lexicade $version" ] || fail "$1 is not version $version"
  "$1" notices | cmp - "$ROOT/core/data/NOTICE"
  printf '%s\n' t cat dog cot dot dog n Ada | "$1" --scores scores.txt | grep -m 1 'Ada   17'
)

step "one version: $version"
grep -q "\"version\": \"$version\"" web/package.json || fail "web/package.json has another version"
grep -q "LEXICADE_VERSION \"$version\"" include/lexicade.h || fail "lexicade.h has another version"

step "the minimum Rust version: $rust_version"
! git grep -nE 'Rust 1\.[0-9]+' -- '*.md' | grep -vF "Rust $rust_version" || fail "a page names another version"
grep -qF "Rust $rust_version " cmake/cargo.cmake || fail "CMake names another version"
oldest=$TOOLS/rust-$rust_version
if [ -x "$oldest/bin/cargo" ] || { command -v micromamba >/dev/null &&
  micromamba create -q -y -p "$oldest" -c conda-forge --no-deps "rust=$rust_version" \
    "rust-std-$(rustc --print host-tuple)=$rust_version" >/dev/null; }; then
  PATH=$oldest/bin:$PATH CARGO_TARGET_DIR=$oldest/target \
    cargo check -q --locked -p lexicade-cli -p lexicade-ffi -p lexicade-python
else
  echo "SKIPPED: building with Rust $rust_version, which takes micromamba and conda-forge"
fi

step "one licence for whatever holds the words"
terms=$(grep '^MIT AND ' release/registries/TERMS.txt)
for manifest in core/Cargo.toml pyproject.toml; do
  grep -qxF "license = \"$terms\"" $manifest || fail "$manifest has other terms than TERMS.txt"
done

step "the pages on PyPI and NuGet"
stands_alone "$(sed -n 's/^readme = "\(.*\)"$/\1/p' pyproject.toml)"
stands_alone "release/registries/$(grep -oP '(?<=<PackageReadmeFile>)[^<]+' dotnet/Lexicade.csproj)"

step "cargo package: each crate has its licence, its page and the files that it includes"
published=$(cargo metadata --no-deps --format-version 1 |
  python3 -c 'import json, sys; print(*(p["name"] for p in json.load(sys.stdin)["packages"] if p["publish"] != []))')
read -ra crates <<<"$published"
cargo package -q --locked --allow-dirty --no-verify "${crates[@]/#/--package=}"
for crate in "${crates[@]}"; do
  tar -xmf "target/package/$crate-$version.crate" -C "$SCRATCH"
  packed=$SCRATCH/$crate-$version
  cmp "$packed/LICENSE" LICENSE
  stands_alone "$packed/$(sed -n 's/^readme = "\(.*\)"$/\1/p' "$packed/Cargo.toml")"
  while IFS=: read -r source included; do
    [ -f "${source%/*}/$included" ] || fail "$crate lacks $included"
  done < <(grep -roP 'include_(str|bytes)!\("\K[^"]+' "$packed/src")
done
cmp "$SCRATCH/lexicade-$version/data/NOTICE" core/data/NOTICE

step "a program built on the packed core"
cargo new -q --vcs none "$SCRATCH/game"
echo "lexicade = { path = \"../lexicade-$version\" }" >>"$SCRATCH/game/Cargo.toml"
{
  echo 'fn main() -> lexicade::Result<()> {'
  awk '/^```/ { inside = $0 == "```rust"; next } inside' README.md release/registries/crates.md
  echo 'Ok(()) }'
} >"$SCRATCH/game/src/main.rs"
grep -q assert "$SCRATCH/game/src/main.rs" || fail "the README has no example in Rust"
(cd "$SCRATCH/game" && CARGO_TARGET_DIR=$SCRATCH/target cargo run -q)

step "cargo install, from a path and from a git URL"
cargo install -q --locked --debug --path cli --root "$SCRATCH/path"
plays "$SCRATCH/path/bin/lexicade"
cargo install -q --locked --debug --git "file://$ROOT" --rev "$(git rev-parse HEAD)" lexicade-cli --root "$SCRATCH/git"
plays "$SCRATCH/git/bin/lexicade"

step "the command type-checks for Windows and macOS"
cargo check -q --locked -p lexicade-cli --target x86_64-pc-windows-gnu --target aarch64-apple-darwin
