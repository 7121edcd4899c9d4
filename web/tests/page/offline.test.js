// What is fetched, what is kept, and how a release replaces it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { calendar, deal, enter, go, ladderOf, movesOf, press, reload, shows, TODAY, visit, words } from "./browser.js";
import { SITE } from "./server.js";

const WITH_WORKER = { serviceWorkers: "allow", expectErrors: true };
const untilKept = (page) => page.evaluate(() => new Promise((done) => (navigator.serviceWorker.controller ? done() : (navigator.serviceWorker.oncontrollerchange = () => done()))));
const kibibytes = (names) => [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0) / 1024;

const keptCount = (page) => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);

/** The clues come last, the form for sheets only when it is opened, and a publisher's engine only on their site. */
async function untilAllKept(page) {
  await untilKept(page);
  const all = readdirSync(SITE).filter((name) => name !== "worker.js" && name !== "months" && name !== "site.wasm" && !name.startsWith("sheet.")).length;
  for (const end = Date.now() + 60_000; (await keptCount(page)) !== all; await pause(50)) assert.ok(Date.now() < end, "not every file was kept");
}

/** The site that the real build makes of sources in which the script, the styles and today's riddle have changed. */
function nextRelease(context) {
  const root = mkdtempSync(join(tmpdir(), "lexicade-"));
  context.after(() => rmSync(root, { recursive: true }));
  const [ours, web] = [join(SITE, ".."), join(root, "web")];
  for (const name of ["page", "sheet", "src", "dist", "site", "package.json", "tsconfig.json", "LICENSE", "NOTICE"]) cpSync(join(ours, name), join(web, name), { recursive: true });
  for (const name of ["node_modules", "../core", "../sheet"]) symlinkSync(join(ours, name), join(web, name));
  appendFileSync(join(web, "page/main.tsx"), 'document.title = "next";');
  appendFileSync(join(web, "page/style.css"), "h1 { opacity: 0.9; }");
  writeFileSync(join(web, "dist/riddles.txt"), readFileSync(join(SITE, "riddles.txt"), "utf8").replace("Christmas song", "December song"));
  const library = join(process.env.CARGO_TARGET_DIR ?? join(ours, "../target"), "wasm32-unknown-unknown/embedded/liblexicade_ffi.a");
  const script = `const [, script, library, sheet] = process.argv;
    await (await import(script)).buildPage(library, fs.readFileSync(sheet));`;
  execFileSync(process.execPath, ["--input-type=module", "--eval", script, pathToFileURL(join(ours, "scripts/page.js")), library, join(SITE, "sheet.wasm")], { cwd: web });
  return join(web, "site");
}

for (const [length, date] of [[4, TODAY], [5, dayOfLength(5)]]) {
  test(`the first load on a day of ${length} letters is at most 150 KiB gzipped`, visit("", { storage: {}, now: `${date}T12:00Z` }, async (page, server, context) => {
    await page.evaluate(() => document.fonts.ready);
    // A headless browser doesn't ask for all of these, but a phone may.
    const names = new Set([...server.requests, "manifest.json", "icon.svg", "icon-192.png"]);
    context.diagnostic(`${names.size} files, ${kibibytes(names).toFixed(1)} KiB gzipped`);
    assert.deepEqual([...names].filter((name) => /\.(lxt|wasm|woff2)$/.test(name)).sort(), ["lexicade.wasm", `months/letters-${length}.lxt`, "outfit.woff2"]);
    assert.ok(kibibytes(names) <= 150);
  }));
}

function dayOfLength(length) {
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10));
  return days.find((day) => calendar.puzzle(words, day).start.length === length);
}

test("the page can be installed, and every game then plays with no server", visit("", WITH_WORKER, async (page, server, context) => {
  await untilAllKept(page);
  context.diagnostic(`${kibibytes(server.requests).toFixed(1)} KiB gzipped, with what is kept for offline play`);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display, icons.map(({ src }) => readFileSync(join(SITE, src)).readUInt32BE(16))], [[], "standalone", [192, 512]]);
  server.stop();
  await page.goto(`${server.url}?from=home`);
  await press(page, "#clue");
  await shows(page, "#message", "Clue:");
  await enter(page, ...movesOf(TODAY));
  await shows(page, "#streak", "1");
  await deal(page, 7, "easy");
  await shows(page, "#title", /^\w{7} /);
  await press(page, "#ladder .tiles");
  await shows(page, "#message", /^\w{7}: /);
  for (const address of ["#riddle", "#computer"]) {
    await go(page, address);
    await shows(page, "#stake", "10 points");
  }
  await page.clock.setSystemTime("2031-05-05T12:00Z");
  await go(page, "#daily");
  await shows(page, "#kind", "Mon 5 May");
}));

test("a new release replaces the cached one, whole or not at all, and keeps the games", visit("#start=cat&target=dog", WITH_WORKER, async (page, server, context) => {
  const lookForRelease = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await untilAllKept(page);
  await enter(page, "cot");
  const count = await keptCount(page);

  server.folder = nextRelease(context);
  const styles = readFileSync(join(server.folder, "style.css"));
  cpSync(join(SITE, "style.css"), join(server.folder, "style.css"));
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => (registration.onupdatefound = () => done(registration.installing)));
    registration.update();
    const worker = await found;
    return new Promise((done) => (worker.onstatechange = () => done(worker.state)));
  });
  await reload(page);
  assert.deepEqual([outcome, await page.title()], ["redundant", "Lexicade"]);

  writeFileSync(join(server.folder, "style.css"), styles);
  server.requests = [];
  await lookForRelease();
  await shows(page, "#notices", "A new version is ready");
  assert.deepEqual(server.requests.filter((name) => name.endsWith(".lxt")), []);
  server.stop();
  await Promise.all([page.waitForEvent("load"), press(page, "#notices button")]);
  await shows(page, "#moves", "1");
  assert.deepEqual([await page.title(), await ladderOf(page), await keptCount(page)], ["next", ["cat", "cot"], count]);
  await go(page, "#riddle");
  await shows(page, "#riddle-clue", "December song");
}));

test("npm start's server serves the page", async (context) => {
  const server = spawn(process.execPath, [join(SITE, "../scripts/serve.js"), "0"], { stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.equal(await (await fetch(address)).text(), readFileSync(join(SITE, "index.html"), "utf8"));
});
