// Builds the page in site/, from the package in dist/.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { link } from "./link.js";
import { unusedMethods } from "./prune.js";

const FONT = "node_modules/@fontsource-variable/outfit";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz 0123456789 .,:;!?'’“”…·+-–−";
const COPIES = {
  "NOTICE.txt": "NOTICE",
  "FONT-LICENSE.txt": `${FONT}/LICENSE`,
  "calendar.txt": "dist/calendar.txt",
  "english-2-5.lxt": "dist/english-2-5.lxt",
  "english-2-5-clues.lxt": "dist/english-2-5-clues.lxt",
  // A publisher's table may be compact, or follow a language.
  "site.wasm": "dist/lexicade.wasm",
  "phrases.txt": "../core/data/phrases.txt",
  "riddles.txt": "dist/riddles.txt",
  ...Object.fromEntries(["icon.svg", "icon-192.png", "icon-512.png", "manifest.json", "site.json"].map((name) => [name, `page/${name}`])),
};
/** The calls that draw puzzles, hide words or search with other moves, which wait for page/engine.ts. */
const LATER_CALLS = /^lexicade_(puzzles_|words_hide|words_set_moves|\w+_move_index)/;
/** The calls that only a publisher's site makes, which has site.wasm for them. */
const SITE_CALLS = /^lexicade_(solver_daily|calendar_puzzle|record_|riddle_begin|hidden_hide_with|words_(alphabet|count|language|spell|upper))/;
/** What a publisher may edit or replace, and the worker therefore takes as it comes. */
const EDITABLE = /^(site\.json|manifest\.json|calendar\.txt|riddles\.txt|icon)/;
/** Who needs a file offline, as page/worker/worker.ts names them. Everyone needs the rest. */
const NEEDS = { sheet: /^sheet\./, clues: /clues/, words: /^english/, site: /^site\.wasm/ };
const SCRIPT = { bundle: true, format: "esm", target: "es2022", minify: true, charset: "utf8" };

function hashOf(contents) {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

async function scriptOf(entry, options) {
  return (await build({ ...SCRIPT, entryPoints: [entry], write: false, ...options })).outputFiles[0].text.trim();
}

/** Hosts add to HTML, so the worker knows a release's by a mark in it. */
function writeMarked(path, html) {
  writeFileSync(path, html.replace("{{mark}}", createHash("sha256").update(html).digest("hex").slice(0, 16)));
}

async function writeIndex() {
  const boot = await scriptOf("page/boot.ts", { minifySyntax: false, external: ["./main.js"] });
  const html = readFileSync("page/index.html", "utf8").replace("{{boot hash}}", hashOf(boot));
  writeMarked("site/index.html", html.replace("{{boot}}", () => boot).replace(/\n\s+/g, "\n"));
}

/** The form for teachers has its own script and WebAssembly, so the games' first load has none of it. */
async function writeSheetForm(wasm) {
  writeFileSync("site/sheet.js", await scriptOf("sheet/main.ts"));
  writeFileSync("site/sheet.wasm", wasm);
  writeFileSync("site/sheet.css", await scriptOf("sheet/style.css", { external: ["*.woff2"] }));
  writeMarked("site/sheet.html", readFileSync("sheet/index.html", "utf8"));
}

/** One weight of the letters that the page itself writes, for tiles, headings and buttons. */
async function writeFont() {
  const font = readFileSync(`${FONT}/files/outfit-latin-wght-normal.woff2`);
  const options = { targetFormat: "woff2", variationAxes: { wght: 600 }, noLayoutClosure: true };
  writeFileSync("site/outfit.woff2", await subsetFont(font, LETTERS, options));
}

function pinOf(name, contents) {
  if (name.endsWith(".html")) return { mark: String(contents).match(/name="release" content="(\w+)"/)[1] };
  return EDITABLE.test(name) ? {} : { integrity: hashOf(contents) };
}

/** The worker pins every file that isn't editable, so any change to one is a new release. It needs no months, since it keeps the calendar. */
async function writeWorker(site) {
  const names = readdirSync(site).filter((name) => name !== "worker.js" && name !== "months");
  const needOf = (name) => Object.keys(NEEDS).find((need) => NEEDS[need].test(name)) ?? "all";
  const files = names.map((name) => [name, { ...pinOf(name, readFileSync(`${site}/${name}`)), need: needOf(name) }]);
  const options = { format: "iife", define: { RELEASE: JSON.stringify(Object.fromEntries(files)) } };
  writeFileSync(`${site}/worker.js`, await scriptOf("page/worker/worker.ts", options));
}

export async function buildPage(library, sheetWasm) {
  // The page fetches the computer's phrases when it needs them, so those in the binding are left out.
  await build({ ...SCRIPT, entryPoints: ["page/main.tsx", "page/style.css"], outdir: "site", loader: { ".txt": "empty" }, external: ["*.woff2"], plugins: [unusedMethods("page")] });
  writeFileSync("site/indexer.js", await scriptOf("page/indexer.ts", { format: "iife" }));
  const bundle = readFileSync("site/main.js", "utf8");
  link(library, bundle, "site/lexicade.wasm", (call) => !LATER_CALLS.test(call) && !SITE_CALLS.test(call));
  link(library, bundle, "site/whole.wasm", (call) => !SITE_CALLS.test(call));
  for (const [name, source] of Object.entries(COPIES)) copyFileSync(source, `site/${name}`);
  const preact = readFileSync("node_modules/preact/LICENSE", "utf8");
  writeFileSync("site/LICENSE.txt", `${readFileSync("LICENSE", "utf8")}\nThe page includes preact:\n\n${preact}`);
  await Promise.all([writeIndex(), writeFont(), writeSheetForm(sheetWasm)]);
  await writeWorker("site");
}
