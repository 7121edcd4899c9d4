#!/usr/bin/env bash
# Unpacks Debian's QEMU under target/, where qemu.sh finds it. Needs no root, and installs nothing:
# installing it can make apt remove a newer qemu-utils.
set -euo pipefail

home=$(cd "$(dirname "$0")/../.." && pwd)/target/tools/qemu
[ -d "$home" ] && exit
mkdir -p "$(dirname "$home")"
work=$(mktemp -d "$home.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"

emulators=(qemu-system-arm qemu-system-misc)
missing=$(apt-get -s install --no-install-recommends "${emulators[@]}" | awk '$1 == "Inst" { print $2 }')
printf '%s\n' "${emulators[@]}" "$missing" | sort -u | xargs apt-get -qq -o APT::Sandbox::User=root download
for package in *.deb; do dpkg -x "$package" root; done
mv -T root "$home"
