#!/usr/bin/env bash
# Hunspell dictionaries, read by Lexicade and by hunspell itself.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian hunspell hunspell
# No command has that name, so the package is installed.
[ -f /usr/share/hunspell/en_US.dic ] || need_debian hunspell-en-us hunspell-en-us

cargo test -q --locked -p lexicade-files --test against_hunspell
