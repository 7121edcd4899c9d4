# shellcheck shell=bash
# Gets MicroPython's source, and the tools that build for it.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tests/lib.sh"

MICROPYTHON=$TOOLS/micropython-1.25.0
export PYTHONDONTWRITEBYTECODE=1

# Debian 12 has no source package, so this asks the machine's own mirror for that of Debian 13.
get_micropython() (
  work=$(mktemp -d "$MICROPYTHON.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work/lists/partial" && cd "$work" || exit
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources
  apt=(apt-get -qq -o APT::Sandbox::User=root -o Dir::Cache="$work" -o Dir::State::Lists="$work/lists"
    -o Dir::Etc::SourceList="$work/sources" -o Dir::Etc::SourceParts=/dev/null)
  "${apt[@]}" update && "${apt[@]}" source --download-only micropython &&
    tar -xf micropython_1.25.0*.orig.tar.xz && mv -T micropython-1.25.0 "$MICROPYTHON"
)

# need_compiler ARCHITECTURE: with the headers of a C library, which MicroPython's own include.
need_compiler() {
  if [ "$1" = armv6m ]; then
    need_debian arm-none-eabi-gcc gcc-arm-none-eabi
    [ -d /usr/include/newlib ] || need_debian newlib libnewlib-dev
  else
    need_debian riscv64-unknown-elf-gcc gcc-riscv64-unknown-elf
    [ -d /usr/lib/picolibc/riscv64-unknown-elf ] || need_debian picolibc picolibc-riscv64-unknown-elf
  fi
}

if [ ! -d "$MICROPYTHON" ]; then
  [ "$(id -u)" -ne 0 ] || refresh_apt || true
  get_micropython || skip "MicroPython's source" "unpack version 1.25.0 as $MICROPYTHON"
fi
need_python_tools pyelftools ar mpy-cross==1.25.0.post2
