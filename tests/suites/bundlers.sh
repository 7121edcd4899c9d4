#!/usr/bin/env bash
# The packed npm package in Vite, webpack and esbuild, each with its defaults, and then in Chromium.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian npm nodejs npm
# Vite 7 needs the releases that can require an ES module.
node -e 'process.exit(process.features.require_module ? 0 : 1)' || skip "Node 20.19, or 22.12 or later" "install it from nodejs.org"
need_debian "${CHROMIUM:-chromium}" chromium
need_rust_target wasm32-unknown-unknown
need_scratch
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false npm_config_loglevel=error
CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
export CHROMIUM APP=$SCRATCH/app
cd web

step "npm pack"
npm pack --pack-destination "$SCRATCH"

step "an app outside the checkout, with the bundlers and the package"
if grep -n '"resolved"' tests/bundlers/app/package-lock.json; then fail "make that lock file again, with its .npmrc in place"; fi
cp -r tests/bundlers/app "$APP"
(cd "$APP" && npm ci && npm install --offline --no-save ../lexicade-*.tgz)

step "each bundler"
node --test --test-reporter=spec tests/bundlers/bundlers.test.js
