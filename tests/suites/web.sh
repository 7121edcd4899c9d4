#!/usr/bin/env bash
# The npm package, in Node and installed elsewhere, and the page in headless Chromium.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian npm nodejs npm
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || skip "Node 20 or later" "install it from nodejs.org"
need_debian "${CHROMIUM:-chromium}" chromium
need_rust_target wasm32-unknown-unknown
need_lexicade
need_scratch
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false npm_config_loglevel=error
cd web

step "the lock file names no registry"
if grep -n '"resolved"' package-lock.json; then fail "make package-lock.json again, with web/.npmrc in place"; fi
npm ci

step "npm pack, which builds the package and the page"
npm pack --pack-destination "$SCRATCH"

step "eslint and tsc"
npm run lint

step "the package, installed outside the checkout, and the examples in the docs"
(cd "$SCRATCH" && echo '{}' >package.json && npm install --offline ./lexicade-*.tgz)
printf 'été\nôté\nôta\n' | "$LEXICADE" table build - -o "$SCRATCH/french.lxt"
node tests/installed.js "$SCRATCH"

step "transcripts and the binding"
npm test

step "the page in Chromium"
npm run test:page
