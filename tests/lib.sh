# shellcheck shell=bash
# What every suite begins with: strict mode, the checkout as its folder, and ways to get tools.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=$ROOT/target/tools
cd "$ROOT"
mkdir -p "$TOOLS"
export CARGO_TARGET_DIR=$ROOT/target PIP_DISABLE_PIP_VERSION_CHECK=1

step() {
  printf -- '--- %s\n' "$*"
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# skip WHAT COMMAND: ends the suite, and says how to get what is missing.
skip() {
  echo "SKIPPED: $1 is missing. To get it: $2" >&2
  exit 77
}

# together FIRST SECOND: runs two commands at once, where each would leave a core idle.
together() {
  local first second status=0
  "$1" &
  first=$!
  "$2" &
  second=$!
  wait "$first" || status=$?
  wait "$second" || status=$?
  return "$status"
}

# stands_alone PAGE: no link or image of that Markdown leads to another file, which a registry would not have.
stands_alone() {
  [ -f "$1" ] || fail "there is no page $1"
  ! grep -nP '(\]\(|^\[[^]]+\]: +|(src|href)=")(?!https://|#)' "$1" || fail "$1 has those relative links"
}

# need_rust_target TRIPLE...
need_rust_target() {
  local target
  for target; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] ||
      rustup target add "$target" || skip "Rust's $target" "rustup target add $target"
  done
}

# need_rust_component SUBCOMMAND COMPONENT
need_rust_component() {
  cargo "$1" --version >/dev/null 2>&1 || rustup component add "$2" || skip "$2" "rustup component add $2"
}

refresh_apt() {
  [ -n "$(find "$TOOLS/apt-updated" -mmin -120 2>/dev/null)" ] ||
    { apt-get update -qq && touch "$TOOLS/apt-updated"; }
}

# need_debian COMMAND PACKAGE...: installs the packages unless the command is there. Never removes one.
need_debian() {
  local command=$1
  shift
  command -v "$command" >/dev/null && return
  if [ "$(id -u)" -eq 0 ] && command -v apt-get >/dev/null && refresh_apt; then
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends --no-remove \
      -o DPkg::Lock::Timeout=300 "$@" >/dev/null && return
  fi
  skip "$command" "sudo apt-get install $*"
}

# need_python_tools REQUIREMENT...: installs into one environment under target/, and puts it on PATH.
need_python_tools() {
  need_debian python3 python3 python3-venv
  [ -x "$TOOLS/venv/bin/pip" ] || python3 -m venv "$TOOLS/venv" || skip venv "sudo apt-get install python3-venv"
  "$TOOLS/venv/bin/pip" install -q "$@" || skip "$*" "pip install $*"
  PATH=$TOOLS/venv/bin:$PATH
}

# Builds the command, and sets LEXICADE to its path.
need_lexicade() {
  cargo build -q --locked -p lexicade-cli
  export LEXICADE=$ROOT/target/debug/lexicade
}

# Sets SCRATCH to an empty folder outside the checkout, which goes when the suite ends.
need_scratch() {
  SCRATCH=$(mktemp -d)
  trap 'rm -rf "$SCRATCH"' EXIT
}
