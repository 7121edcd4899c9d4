// Builds the package in dist/ and the page in site/.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bundledAssets } from "./bundled.js";

const TARGET_DIR = process.env.CARGO_TARGET_DIR && resolve(process.env.CARGO_TARGET_DIR);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const TARGET = "wasm32-unknown-unknown";
/** The tables that `Words.english({ length })` chooses from, by the longest word in each. */
const PARTS = { 5: "1-5", 6: "6-6", 7: "7-7", 8: "8-8", 9: "9-9", 10: "10-10" };
const targetDir = TARGET_DIR || resolve("../target");
// `npm pack` prints its result on standard output, so the tools keep off it.
const QUIET = { stdio: ["ignore", 2, 2] };

function cargo(command, options, ...rest) {
  const common = ["--quiet", "--locked", "--target-dir", targetDir];
  execFileSync("cargo", [command, ...common, ...options.split(" "), "--", ...rest], QUIET);
}

function installTools() {
  if (!["esbuild", "preact", "subset-font"].every((tool) => existsSync(`node_modules/${tool}`))) {
    execSync("npm ci --include=dev --dry-run=false --no-audit --no-fund", QUIET);
  }
  const library = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!existsSync(library.toString().trim())) execFileSync("rustup", ["target", "add", TARGET], QUIET);
}

function buildWasm(crate, ...options) {
  const kind = `--profile embedded --target ${TARGET} --crate-type cdylib`;
  cargo("rustc", [`-p ${crate}`, ...options, kind].join(" "), "-Cstrip=symbols");
  return readFileSync(join(targetDir, TARGET, `embedded/${crate.replaceAll("-", "_")}.wasm`));
}

/** The page's tables are plain and English, so it leaves out what others need. */
function buildPageLibrary() {
  cargo("rustc", `-p lexicade-ffi --no-default-features --features panic-halt,plain --profile embedded --target ${TARGET} --crate-type staticlib`);
  return join(targetDir, TARGET, "embedded/liblexicade_ffi.a");
}

function buildTable(path, lengths, notes) {
  const options = ["--no-index", "--lengths", lengths, "--notes", notes, "--output", path];
  execFileSync(join(targetDir, "debug/lexicade"), ["table", "build", ...options], { stdio: "pipe" });
}

function buildTables() {
  cargo("build", "-p lexicade-cli");
  for (const [longest, lengths] of Object.entries(PARTS)) {
    buildTable(`dist/english-2-${longest}.lxt`, lengths, "familiarity,base");
    buildTable(`dist/english-2-${longest}-clues.lxt`, lengths, "all");
  }
  // The page has two sizes of table, and neither needs the adjacency index.
  buildTable("site/english-2-all.lxt", "1-10", "familiarity,base");
  buildTable("site/english-2-all-clues.lxt", "1-10", "all");
  copyFileSync("../core/data/english-2.lxt", "dist/english-2.lxt");
}

/** A first visit loads one month of the calendar, and the words of its day's length. The page's library.ts reads them. */
function buildMonths() {
  const lines = readFileSync("../core/data/calendar.txt", "utf8").matchAll(/^(\d{4}-\d\d-\d\d)\t(\w+)/gm);
  const lengths = new Map(Array.from(lines, ([, day, start]) => [day, start.length]));
  mkdirSync("site/months");
  for (const length of new Set(lengths.values())) buildTable(`site/months/letters-${length}.lxt`, `${length}-${length}`, "familiarity,base");
  for (const month of new Set([...lengths.keys()].map((day) => day.slice(0, 7)))) {
    const [own, path] = [[...lengths.keys()].filter((day) => day.startsWith(month)), `site/months/${month}.txt`];
    execFileSync(join(targetDir, "debug/lexicade"), ["calendar", "--from", own[0], "--to", own.at(-1), "--output", path]);
    const letters = own.map((day) => lengths.get(day)).join("").padStart(Number(own.at(-1).slice(8)), "-");
    writeFileSync(path, `letters ${letters}\n${readFileSync(path, "utf8")}`);
  }
}

async function bundle(options) {
  const { build } = await import("esbuild");
  const loader = { ".txt": "text" };
  await build({ bundle: true, format: "esm", target: "es2022", loader, ...options });
}

async function buildPackage() {
  await bundle({ entryPoints: ["src/index.ts"], outdir: "dist", keepNames: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "src", "--noCheck"], QUIET);
  copyFileSync("../core/data/calendar-packed.txt", "dist/calendar.txt");
  copyFileSync("../core/data/riddles.txt", "dist/riddles.txt");
  await bundle({ entryPoints: ["src/index.ts"], outdir: "dist/bundled", keepNames: true, plugins: [bundledAssets] });
  copyFileSync("../LICENSE", "LICENSE");
  copyFileSync("../core/data/NOTICE", "NOTICE");
  copyFileSync("../release/registries/TERMS.txt", "TERMS.txt");
  // The other pages aren't in the package, so links to them would be dead.
  const manual = readFileSync("../docs/javascript.md", "utf8");
  writeFileSync("README.md", manual.replace(/\[([^\]]+)\]\((?:\.\.\/|[\w-]+\.md)[^)]*\)/g, "$1"));
}

installTools();
for (const folder of ["dist", "site"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
writeFileSync("dist/lexicade.wasm", buildWasm("lexicade-ffi", "--no-default-features --features panic-halt,plain,compact,languages"));
buildTables();
buildMonths();
await buildPackage();
await (await import("./page.js")).buildPage(buildPageLibrary(), buildWasm("lexicade-sheet-wasm"));
