#!/usr/bin/env bash
# The page's main journeys in Chromium, Firefox and WebKit.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian npm nodejs npm
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || skip "Node 20 or later" "install it from nodejs.org"
need_debian "${CHROMIUM:-chromium}" chromium
need_debian "${FIREFOX:-firefox-esr}" firefox-esr
need_debian WebKitWebDriver webkit2gtk-driver
need_debian xvfb-run xvfb
need_debian xauth xauth
need_rust_target wasm32-unknown-unknown
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false npm_config_loglevel=error
cd web

step "the page"
npm ci
npm run build

step "the journeys"
npm run test:engines
