// Builds app/ with each bundler's defaults, and runs it. APP is a copy that has the packed package installed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, beforeEach, test } from "node:test";
import { context } from "esbuild";
import { chromium } from "playwright-core";

const PLAYED = "played 3 wind wild will mill found 149533";
const HOST = "127.0.0.1";
const ESBUILD = "node_modules/esbuild/bin/esbuild";
const WEBPACK = "node_modules/webpack/bin/webpack.js";
const vite = (version) => `node_modules/vite${version}/bin/vite.js`;
const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const page = (path, head) => writeFileSync(path, `<!doctype html><link rel="icon" href="data:,">${head}`);

process.chdir(process.env.APP);
process.env.NO_COLOR = "1";
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());
beforeEach(() => rmSync("dist", { recursive: true, force: true }));

/** The app must print its results before any error. Gives the addresses that it asked for. */
async function plays(url) {
  const tab = await browser.newPage();
  const requests = [];
  tab.on("request", (request) => requests.push(request.url()));
  const failure = new Promise((report) => tab.on("pageerror", (error) => report(error.message)));
  const line = tab.waitForEvent("console", (line) => line.type() === "error" || line.text().startsWith("played"));
  const printed = line.then((line) => line.text(), String);
  try {
    await tab.goto(url);
    assert.equal(await Promise.race([printed, failure]), PLAYED);
    return requests;
  } finally {
    await tab.close();
  }
}

async function playsFrom(folder, path = "") {
  const server = await context({});
  try {
    const { port } = await server.serve({ host: HOST, port: 0, servedir: resolve(folder) });
    return await plays(`http://${HOST}:${port}/${path}`);
  } finally {
    await server.dispose();
  }
}

/** Of the fifteen files, the app asks for four. */
function assertLoadsOnDemand(requests, folder) {
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  assert.equal(scripts.filter((name) => !requests.some((url) => url.endsWith(`/${name}`))).length, 11);
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    if (line.includes(`http://${HOST}`)) return line.slice(line.indexOf("http://"));
  }
  assert.fail("The server stopped");
}

for (const version of [6, 7]) {
  test(`Vite ${version} builds it`, async () => {
    run(vite(version), "build");
    assertLoadsOnDemand(await playsFrom("dist"), "dist/assets");
  });

  test(`Vite ${version} serves it for development`, async () => {
    // The two versions would share their cache.
    const server = spawn(vite(version), ["--host", HOST, "--force"], { stdio: ["pipe", "pipe", "inherit"] });
    const stopped = once(server, "exit");
    try {
      await plays(await addressOf(server));
    } finally {
      server.kill();
      await stopped;
    }
  });
}

test("webpack builds it", async () => {
  run(WEBPACK);
  page("dist/index.html", '<script src="main.js"></script>');
  assertLoadsOnDemand(await playsFrom("dist"), "dist");
});

test("esbuild builds it, for a browser and for Node", async (context) => {
  run(ESBUILD, "src/index.js", "--bundle", "--outfile=dist/main.js");
  context.diagnostic(`${(readFileSync("dist/main.js").length / 2 ** 20).toFixed(1)} MiB in one file`);
  page("dist/index.html", '<script src="main.js"></script>');
  await playsFrom("dist");
  run(ESBUILD, "src/index.js", "--bundle", "--platform=node", "--outfile=dist/main.cjs");
  assert.equal(run(process.execPath, "dist/main.cjs").trim(), PLAYED);
});

test("esbuild splits it on request", async () => {
  run(ESBUILD, "src/index.js", "--bundle", "--splitting", "--format=esm", "--outdir=dist");
  page("dist/index.html", '<script type="module" src="index.js"></script>');
  assertLoadsOnDemand(await playsFrom("dist"), "dist");
});

test("both entries run in Node with no bundler", () => {
  for (const app of ["src/index.js", "src/main-entry.js"]) assert.equal(run(process.execPath, app).trim(), PLAYED);
});

test("the main entry runs in a browser with no bundler", async () => {
  const map = JSON.stringify({ imports: { lexicade: "/node_modules/lexicade/dist/index.js" } });
  page("plain.html", `<script type="importmap">${map}</script><script type="module" src="src/main-entry.js"></script>`);
  await playsFrom(".", "plain.html");
});

test("webpack builds the main entry", async () => {
  run(WEBPACK, "./src/main-entry.js");
  page("dist/index.html", '<script src="main.js"></script>');
  await playsFrom("dist");
});
