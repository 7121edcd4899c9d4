#!/usr/bin/env bash
# The npm package in a new project, and the files of the page. `tests/run web` plays the page.
# shellcheck source=tests/downloads/lib.sh
. "$(dirname "$0")/lib.sh"

step "npm install"
echo '{}' >package.json
npm install --offline --no-audit --no-fund --loglevel=error "$DIST"/lexicade-*.tgz
has_notices node_modules/lexicade crc
cmp node_modules/lexicade/TERMS.txt "$ROOT/release/registries/TERMS.txt"
stands_alone node_modules/lexicade/README.md
prints '^cold(,[a-z]{4}){3},warm$' node --input-type=module -e '
  import { Words } from "lexicade";
  console.log(String((await Words.english()).ladder("cold", "warm")));'

step "the page"
unpack page
has_notices "$KIT" crc
ls "$KIT"/{index.html,main.js,lexicade.wasm,FONT-LICENSE.txt} >/dev/null
prints 'includes [Pp]react:.*Permission is hereby granted' cat "$KIT/LICENSE.txt"
