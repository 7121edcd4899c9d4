#!/usr/bin/env bash
# Runs an image in QEMU, with its UART on this terminal. Ctrl-C stops it.
set -euo pipefail

usage() {
  echo "Usage: $0 microbit|mps2-an386|mps2-an505|riscv32 IMAGE [QEMU OPTION...]" >&2
  exit 2
}

[ $# -ge 2 ] || usage
case $1 in
  microbit | mps2-an386 | mps2-an505) qemu=qemu-system-arm machine=(-M "$1") ;;
  riscv32) qemu=qemu-system-riscv32 machine=(-M virt -bios none) ;;
  *) usage ;;
esac

here=$(cd "$(dirname "$0")" && pwd)
unpacked=$here/../../target/tools/qemu
if [ -x "$unpacked/usr/bin/$qemu" ]; then
  qemu=$unpacked/usr/bin/$qemu
  for libraries in "$unpacked"/{usr/,}lib/*-linux-gnu*; do
    export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  done
elif ! command -v "$qemu" >/dev/null; then
  echo "$qemu is missing. Install QEMU or, on Debian, unpack it with $here/get-qemu.sh" >&2
  exit 127
fi
exec "$qemu" "${machine[@]}" -display none -monitor none -serial stdio -kernel "${@:2}"
