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
  "phrases.txt": "../core/data/phrases.txt",
  "riddles.txt": "dist/riddles.txt",
  ...Object.fromEntries(["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"].map((name) => [name, `page/${name}`])),
};
/** The calls that draw puzzles or search with other moves, which wait for page/engine.ts. */
const LATER_CALLS = /^lexicade_(puzzles_|solver_daily|words_set_moves|\w+_move_index)/;
const SCRIPT = { bundle: true, format: "esm", target: "es2022", minify: true, charset: "utf8" };

function hashOf(contents) {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

async function scriptOf(entry, options) {
  return (await build({ ...SCRIPT, entryPoints: [entry], write: false, ...options })).outputFiles[0].text.trim();
}

async function writeIndex() {
  const boot = await scriptOf("page/boot.ts", { minifySyntax: false, external: ["./main.js"] });
  const html = readFileSync("page/index.html", "utf8").replace("{{boot hash}}", hashOf(boot));
  writeFileSync("site/index.html", html.replace("{{boot}}", () => boot).replace(/\n\s+/g, "\n"));
}

/** The form for teachers has its own script and WebAssembly, so the games' first load has none of it. */
async function writeSheetForm(wasm) {
  writeFileSync("site/sheet.js", await scriptOf("sheet/main.ts"));
  writeFileSync("site/sheet.wasm", wasm);
  writeFileSync("site/sheet.css", await scriptOf("sheet/style.css", { external: ["*.woff2"] }));
  copyFileSync("sheet/index.html", "site/sheet.html");
}

/** One weight of the letters that the page itself writes, for tiles, headings and buttons. */
async function writeFont() {
  const font = readFileSync(`${FONT}/files/outfit-latin-wght-normal.woff2`);
  const options = { targetFormat: "woff2", variationAxes: { wght: 600 }, noLayoutClosure: true };
  writeFileSync("site/outfit.woff2", await subsetFont(font, LETTERS, options));
}

/** The worker lists every file's hash, so any change to the site is a new release. It needs no months, since it keeps the calendar. */
async function writeWorker(site) {
  const names = readdirSync(site).filter((name) => name !== "worker.js" && name !== "months");
  const files = names.map((name) => [name, { integrity: hashOf(readFileSync(`${site}/${name}`)), isExtra: name.includes("clues"), isOnDemand: name.startsWith("sheet.") }]);
  const options = { format: "iife", define: { RELEASE: JSON.stringify(Object.fromEntries(files)) } };
  writeFileSync(`${site}/worker.js`, await scriptOf("page/worker/worker.ts", options));
}

export async function buildPage(library, sheetWasm) {
  // The page fetches the computer's phrases when it needs them, so those in the binding are left out.
  await build({ ...SCRIPT, entryPoints: ["page/main.tsx", "page/style.css"], outdir: "site", loader: { ".txt": "empty" }, external: ["*.woff2"], plugins: [unusedMethods("page")] });
  writeFileSync("site/indexer.js", await scriptOf("page/indexer.ts", { format: "iife" }));
  const bundle = readFileSync("site/main.js", "utf8");
  link(library, bundle, "site/lexicade.wasm", (call) => !LATER_CALLS.test(call));
  link(library, bundle, "site/whole.wasm");
  for (const [name, source] of Object.entries(COPIES)) copyFileSync(source, `site/${name}`);
  const preact = readFileSync("node_modules/preact/LICENSE", "utf8");
  writeFileSync("site/LICENSE.txt", `${readFileSync("LICENSE", "utf8")}\nThe page includes preact:\n\n${preact}`);
  await Promise.all([writeIndex(), writeFont(), writeSheetForm(sheetWasm)]);
  await writeWorker("site");
}
