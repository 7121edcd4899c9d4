// What is fetched, what is kept, and how a release replaces it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { writeWorker } from "../../scripts/page.js";
import { deal, enter, go, ladderOf, movesOf, press, reload, shows, TODAY, visit } from "./browser.js";
import { SITE } from "./server.js";

const WITH_WORKER = { serviceWorkers: "allow", expectErrors: true };
const untilKept = (page) => page.evaluate(() => new Promise((done) => (navigator.serviceWorker.controller ? done() : (navigator.serviceWorker.oncontrollerchange = () => done()))));
const kibibytes = (names) => [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0) / 1024;

/** A copy of the site in which the script and the styles say which release they are. */
async function release(context, name) {
  const folder = mkdtempSync(join(tmpdir(), "lexicade-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  appendFileSync(join(folder, "main.js"), `document.title = "${name}";`);
  appendFileSync(join(folder, "style.css"), `/* ${name} */`);
  await writeWorker(folder);
  return folder;
}

test("the first load is at most 150 KiB gzipped", visit("", { storage: {} }, async (page, server, context) => {
  await page.evaluate(() => document.fonts.ready);
  // A headless browser doesn't ask for all of these, but a phone may.
  const names = new Set([...server.requests, "manifest.json", "icon.svg", "icon-192.png"]);
  context.diagnostic(`${names.size} files, ${kibibytes(names).toFixed(1)} KiB gzipped`);
  assert.deepEqual([...names].filter((name) => /\.(lxt|wasm|woff2)$/.test(name)).sort(), ["english-2-5.lxt", "lexicade.wasm", "outfit.woff2"]);
  assert.ok(kibibytes(names) <= 150);
}));

test("the page can be installed, and every game then plays with no server", visit("", WITH_WORKER, async (page, server, context) => {
  await untilKept(page);
  context.diagnostic(`${kibibytes(server.requests).toFixed(1)} KiB gzipped, with what is kept for offline play`);
  assert.deepEqual(server.requests.filter((name) => name.includes("clues")), []);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display, icons.map(({ src }) => readFileSync(join(SITE, src)).readUInt32BE(16))], [[], "standalone", [192, 512]]);
  await press(page, "#clue");
  await shows(page, "#message", "Clue:");
  server.stop();
  await page.goto(`${server.url}?from=home`);
  await shows(page, "#message", "Clue:");
  await enter(page, ...movesOf(TODAY));
  await shows(page, "#streak", "1");
  await deal(page, 7, "easy");
  await shows(page, "#title", /^\w{7} /);
  for (const address of ["#riddle", "#computer"]) {
    await go(page, address);
    await shows(page, "#stake", "10 points");
  }
  await page.clock.setSystemTime("2031-05-05T12:00Z");
  await go(page, "#daily");
  await shows(page, "#kind", "Mon 5 May");
}));

test("a new release replaces the cached one, whole or not at all, and keeps the games", visit("#start=cat&target=dog", WITH_WORKER, async (page, server, context) => {
  const cached = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const lookForRelease = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await untilKept(page);
  await enter(page, "cot");
  const count = await cached();

  server.folder = await release(context, "half uploaded");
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

  [server.folder, server.requests] = [await release(context, "next"), []];
  await lookForRelease();
  await shows(page, "#notices", "A new version is ready");
  assert.deepEqual(server.requests.filter((name) => name.endsWith(".lxt")), []);
  server.stop();
  await Promise.all([page.waitForEvent("load"), press(page, "#notices button")]);
  await shows(page, "#moves", "1");
  assert.deepEqual([await page.title(), await ladderOf(page), await cached()], ["next", ["cat", "cot"], count]);
}));

test("npm start's server serves the page", async (context) => {
  const server = spawn(process.execPath, [join(SITE, "../scripts/serve.js"), "0"], { stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.equal(await (await fetch(address)).text(), readFileSync(join(SITE, "index.html"), "utf8"));
});
